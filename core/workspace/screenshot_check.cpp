#include "workspace/screenshot_check.hpp"

#include "base/text.hpp"
#include "image/comparison.hpp"
#include "workspace/open.hpp"

#include <utility>

namespace fairway::workspace {
namespace {

namespace fs = std::filesystem;

constexpr GridSize usual_size{1600, 900};
/// Both pictures come from one renderer, so only a driver's rounding needs forgiving. Rock and land are 0.04 apart.
constexpr double usual_threshold = 0.03;

class Files {
public:
    explicit Files(fs::path expected) : expected_(std::move(expected)) {}

    std::string name() const { return one_line(expected_.filename().string()); }
    fs::path actual() const { return fs::path(expected_).replace_extension(".actual.png"); }
    fs::path difference() const { return fs::path(expected_).replace_extension(".diff.png"); }

    Verdict pass(std::string_view how) const {
        std::error_code absent;
        fs::remove(actual(), absent);
        fs::remove(difference(), absent);
        return {true, fmt::format("{}: {}.", name(), how)};
    }

private:
    fs::path expected_;
};

Result<Verdict> keep_failure(const Files& files, const Image& actual, const Result<Image>& expected,
                             const std::optional<Comparison>& comparison) {
    return write_output(files.actual(), encode_png(actual))
        .and_then([&] {
            return comparison ? write_output(files.difference(), encode_png(draw_difference(actual, *comparison)))
                              : Result<void>();
        })
        .map([&] {
            std::string fault = R"(there is no such picture yet; "run --update" makes it)";
            if (comparison && comparison->same_size) {
                fault = fmt::format("it differs in {}, in {}", counted(comparison->pixels, "pixel"),
                                    counted(comparison->areas.size(), "area"));
            } else if (comparison) {
                fault = fmt::format("it is {} x {}, and the check draws {} x {}", expected->width, expected->height,
                                    actual.width, actual.height);
            }
            return Verdict{false, fmt::format("{}: {}. See {}.", files.name(), fault,
                                              one_line((comparison ? files.difference() : files.actual()).string()))};
        });
}

} // namespace

Result<Verdict> judge_screenshot(const scenario::CheckEntry& check, const Photographer& photographer, bool update) {
    const fs::path path = check.screenshot->path;
    const Files files(path);
    if (!photographer) {
        return fail("a screenshot check needs the fairway program, which can draw");
    }
    const Result<Image> expected = read_picture(path);
    if (std::error_code unknown; !expected && !update && fs::exists(path, unknown)) {
        return fail(expected.error());
    }
    const GridSize size = check.shot.size.value_or(expected ? GridSize{expected->width, expected->height} : usual_size);
    return photographer(check, size).and_then([&](const Image& actual) -> Result<Verdict> {
        const Tolerance tolerance{check.shot.threshold.value_or(usual_threshold), check.shot.ignore};
        const std::optional<Comparison> comparison =
            expected ? std::optional(compare_pictures(*expected, actual, tolerance)) : std::nullopt;
        if (comparison && comparison->same_size && std::cmp_less_equal(comparison->pixels, check.shot.max_pixels)) {
            return files.pass("matches");
        }
        if (update) {
            return write_output(path, encode_png(actual)).map([&] {
                return files.pass(expected ? "updated" : "created");
            });
        }
        return keep_failure(files, actual, expected, comparison);
    });
}

} // namespace fairway::workspace

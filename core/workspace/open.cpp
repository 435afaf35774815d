#include "workspace/open.hpp"

#include "base/files.hpp"
#include "scenario/scenario_file.hpp"
#include "warcraft/formats/archive.hpp"
#include "warcraft/formats/moving_ai.hpp"
#include "warcraft/formats/wpm.hpp"

namespace fairway::workspace {
namespace {

namespace fs = std::filesystem;
using warcraft::LoadOptions;

constexpr std::string_view scenario_extension = ".json";

enum class Content : std::uint8_t { folder, archive, grid, benchmark, scenario };

Result<Content> content_of(const fs::path& path) {
    constexpr std::size_t bytes_inspected = 1U << 16U;
    if (std::error_code unknown; fs::is_directory(path, unknown)) {
        return Content::folder;
    }
    return read_file_start(path, bytes_inspected).and_then([](const Bytes& bytes) -> Result<Content> {
        const std::string_view start = as_text(bytes);
        const std::size_t first_sign = start.find_first_not_of("\xEF\xBB\xBF \t\r\n");
        if (first_sign == std::string_view::npos) {
            return fail("the file is empty");
        }
        if (start.starts_with("MP3W")) {
            return Content::grid;
        }
        if (start.starts_with("HM3W") || start.find("MPQ\x1A") != std::string_view::npos) {
            return Content::archive;
        }
        if (warcraft::is_moving_ai_map(start)) {
            return Content::benchmark;
        }
        if (start[first_sign] == '{' || start[first_sign] == '/') {
            return Content::scenario;
        }
        return fail("not a Warcraft III map, a pathing grid or a scenario (which is JSON, saved as UTF-8)");
    });
}

Result<warcraft::Map> load_map_file(const fs::path& path, Content content, const LoadOptions& options) {
    const std::string name = (path.has_filename() ? path : path.parent_path()).stem().string();
    const auto centred = [&](FlagGrid grid) {
        const GridFrame frame = warcraft::centred_frame(grid.size());
        return map_of_grid(one_line(name), std::move(grid), frame, options);
    };
    switch (content) {
    case Content::folder: return load_map(warcraft::folder_source(path), name, options);
    case Content::grid: return read_file(path).and_then(warcraft::parse_wpm).and_then(centred);
    case Content::benchmark:
        return read_file(path)
            .and_then([](const Bytes& bytes) { return warcraft::parse_moving_ai_map(as_text(bytes)); })
            .and_then(centred)
            .map([](warcraft::Map map) {
                map.costs = warcraft::benchmark_costs;
                map.is_benchmark = true;
                return map;
            });
    case Content::archive: {
        Result<warcraft::Map> map = load_map(warcraft::archive_source(path), name, options);
        if (!map && warcraft::archive_is_cut_short(path)) {
            return fail("the archive is cut short, as after a broken-off download or copy");
        }
        return map;
    }
    case Content::scenario: break;
    }
    return fail("expected a map, and this is a scenario");
}

Result<warcraft::Map> load(const scenario::Source& source, const LoadOptions& options) {
    if (source.path.empty()) {
        return warcraft::map_of_rows(source.rows, options).map_error([](const Error& error) {
            return fail_in("map", error).value();
        });
    }
    if (source.path == default_sample) {
        return load_map(warcraft::embedded_source(embedded::harbour()), "Harbour", options);
    }
    return content_of(source.path)
        .and_then([&](Content content) { return load_map_file(source.path, content, options); })
        .map_error([&](const Error& error) { return fail_in(source.path, error).value(); });
}

Result<Opened> open_scenario(ByteView text, const fs::path& file, const LoadOptions& options) {
    return scenario::read_scenario(as_text(text), file.parent_path()).and_then([&](scenario::ScenarioFile read) {
        return load(read.scenario.map, options).map([&](warcraft::Map map) {
            return Opened{.map = std::make_shared<const warcraft::Map>(std::move(map)),
                          .scenario = std::move(read.scenario),
                          .scenario_file = file,
                          .unknown_keys = std::move(read.unknown_keys),
                          .has_comments = read.has_comments};
        });
    });
}

Result<Opened> open_sample(std::string_view name, const LoadOptions& options) {
    const ByteView text = embedded_file(embedded::scenarios(), fmt::format("{}{}", name, scenario_extension));
    if (text.empty()) {
        std::vector<std::string> locations;
        std::ranges::transform(samples(), std::back_inserter(locations), &Sample::location);
        return fail("no such sample; there are {}", joined(locations, ", "));
    }
    return open_scenario(text, {}, options);
}

Result<Opened> open_file(const fs::path& given, const LoadOptions& options) {
    std::error_code unknown;
    const fs::path path = fs::absolute(given, unknown);
    return content_of(path).and_then([&](Content content) {
        if (content == Content::scenario) {
            return read_file(path).and_then([&](const Bytes& text) { return open_scenario(text, path, options); });
        }
        return load_map_file(path, content, options).map([&](warcraft::Map map) {
            return Opened{.map = std::make_shared<const warcraft::Map>(std::move(map)),
                          .scenario = {.map = {.path = path.generic_string()}}};
        });
    });
}

} // namespace

Result<Opened> open(const std::string& location, const LoadOptions& options) {
    Result<Opened> opened =
        location.starts_with(scenario::sample_prefix)
            ? open_sample(std::string_view(location).substr(scenario::sample_prefix.size()), options)
            : open_file(location, options);
    if (!opened) {
        return fail_in(location, opened.error());
    }
    opened->location = location;
    return opened;
}

Result<AnyMap> reload(const Opened& opened, const LoadOptions& options) {
    return load(opened.scenario.map, options).and_then([&](warcraft::Map map) -> Result<AnyMap> {
        const auto is_damaged = [](const warcraft::PartReport& part) {
            return part.state == warcraft::PartReport::State::damaged;
        };
        const std::vector<warcraft::PartReport>& before = std::get<WarcraftMap>(opened.map)->parts;
        for (const warcraft::PartReport& part : map.parts) {
            const auto earlier = std::ranges::find(before, part.file, &warcraft::PartReport::file);
            if (is_damaged(part) && (earlier == before.end() || !is_damaged(*earlier))) {
                return fail("{}: {}", part.file, part.detail);
            }
        }
        return std::make_shared<const warcraft::Map>(std::move(map));
    });
}

bool can_open(const fs::path& path) {
    return content_of(path).has_value();
}

std::vector<fs::path> sources_of(const scenario::Scenario& scenario) {
    std::vector<fs::path> paths{scenario.map.path};
    for (const scenario::ObjectEntry& object : scenario.objects) {
        if (object.texture) {
            paths.emplace_back(object.texture->path);
        }
    }
    std::erase_if(
        paths, [](const fs::path& path) { return path.empty() || path.string().starts_with(scenario::sample_prefix); });
    return paths;
}

std::vector<fs::path> sources_of(const Opened& opened) {
    std::vector<fs::path> paths = sources_of(opened.scenario);
    if (!opened.scenario_file.empty()) {
        paths.push_back(opened.scenario_file);
    }
    return paths;
}

Result<void> write_output(const fs::path& path, ByteView bytes, std::span<const fs::path> inputs) {
    std::error_code absent;
    const Result<Content> existing = content_of(path);
    const bool is_part_of_map = lower_case(path.filename().string()).starts_with("war3map") &&
                                fs::exists(path, absent) &&
                                fs::exists(fs::path(path).replace_filename("war3map.w3e"), absent);
    if (existing == Content::archive || existing == Content::benchmark || is_part_of_map ||
        (existing == Content::grid && !as_text(bytes).starts_with("MP3W"))) {
        return fail("{}: this is a map, and fairway never writes to one; choose another name", path.string());
    }
    for (const fs::path& input : inputs) {
        const fs::path within =
            fs::weakly_canonical(path, absent).lexically_relative(fs::weakly_canonical(input, absent));
        if (fs::equivalent(path, input, absent) ||
            (fs::exists(path, absent) && !within.empty() && *within.begin() != "..")) {
            return fail("{}: this is being read, and fairway never writes to its input; choose another name",
                        path.string());
        }
    }
    return write_file(path, bytes);
}

const std::vector<Sample>& samples() {
    static const std::vector<Sample> listed = [] {
        std::vector<Sample> found;
        for (const EmbeddedFile& file : embedded::scenarios()) {
            found.push_back({fmt::format("{}{}", scenario::sample_prefix, fs::path(file.name).stem().string()),
                             scenario::read_scenario(as_text(file.bytes), {}).value().scenario.extras.note});
        }
        return found;
    }();
    return listed;
}

} // namespace fairway::workspace

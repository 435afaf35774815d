#include "workspace/output.hpp"

#include "base/containment.hpp"
#include "base/files.hpp"
#include "ufo/formats/location.hpp"
#include "workspace/file_type.hpp"

namespace fairway::workspace {

namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> refuse_map(const fs::path& path) {
    return fail("{}: this is a map, and fairway never writes to one; choose another name", path.string());
}

} // namespace

std::vector<fs::path> sources_of(const scenario::Scenario& scenario) {
    std::vector<fs::path> paths{scenario.map.path};
    for (const scenario::ObjectEntry& object : scenario.objects) {
        if (object.texture) {
            paths.emplace_back(object.texture->path);
        }
    }
    for (const scenario::TileEntry& tile : scenario.map.tiles) {
        paths.emplace_back(tile.file.path);
    }
    std::ranges::transform(paths, paths.begin(), [](const fs::path& path) { return ufo::file_of(path.string()); });
    std::erase_if(
        paths, [](const fs::path& path) { return path.empty() || path.string().starts_with(scenario::sample_prefix); });
    return paths;
}

std::vector<fs::path> sources_of(const OpenedMap& opened) {
    std::vector<fs::path> paths = sources_of(opened.scenario);
    if (!opened.scenario_file.empty()) {
        paths.push_back(opened.scenario_file);
    }
    std::ranges::copy(opened.imported_tables, std::back_inserter(paths));
    return paths;
}

Result<void> check_is_no_input(const fs::path& path, std::span<const fs::path> inputs) {
    std::error_code absent;
    for (const fs::path& input : inputs) {
        if (fs::equivalent(path, input, absent) || (fs::exists(path, absent) && lies_within(path, input))) {
            return fail("{}: this is being read, and fairway never writes to its input; choose another name",
                        path.string());
        }
    }
    return {};
}

Result<void> check_may_write(const fs::path& path, std::span<const fs::path> inputs) {
    std::error_code absent;
    const Result<FileType> existing = file_type_of(path);
    const bool is_part_of_map = lower_case(path.filename().string()).starts_with("war3map") &&
                                fs::exists(path, absent) &&
                                fs::exists(fs::path(path).replace_filename("war3map.w3e"), absent);
    if (existing == FileType::archive || existing == FileType::benchmark || existing == FileType::ufo ||
        is_part_of_map || (existing == FileType::grid && lower_case(path.extension().string()) != ".wpm")) {
        return refuse_map(path);
    }
    return check_is_no_input(path, inputs);
}

Result<void> write_output(const fs::path& path, ByteView bytes, std::span<const fs::path> inputs) {
    if (Result<void> allowed = check_may_write(path, inputs); !allowed) {
        return allowed;
    }
    if (file_type_of(path) == FileType::grid && !as_text(bytes).starts_with("MP3W")) {
        return refuse_map(path);
    }
    return write_file(path, bytes);
}

Result<void> write_output_in_parts(const fs::path& path, const ByteSource& produce, std::span<const fs::path> inputs) {
    return check_may_write(path, inputs).and_then([&] {
        return file_type_of(path) == FileType::grid ? refuse_map(path) : write_file_in_parts(path, produce);
    });
}

} // namespace fairway::workspace

#pragma once

#include "scenario/scenario.hpp"
#include "warcraft/map_loader.hpp"

#include <variant>

namespace fairway::workspace {

using WarcraftMap = std::shared_ptr<const warcraft::Map>;

/// A map of any kind that fairway knows.
using AnyMap = std::variant<WarcraftMap>;

inline constexpr std::string_view default_sample = "sample:harbour";

/// A map with its scenario. A map opened by itself gets an empty one.
struct Opened {
    std::string location; ///< As it was asked for.
    AnyMap map;
    scenario::Scenario scenario;
    std::filesystem::path scenario_file; ///< Empty for a map by itself, and for a sample.
    Warnings unknown_keys;
    bool has_comments = false;
};

/// Opens a map archive or folder, a bare pathing grid, a scenario or a sample, telling them apart by content.
/// An error is one line that names the file and the cause.
Result<Opened> open(const std::string& location, const warcraft::LoadOptions& options = {});

/// Whether `open` would take the file for a map or a scenario.
bool can_open(const std::filesystem::path& path);

/// `write_file`, except that it never replaces a map.
Result<void> write_output(const std::filesystem::path& path, ByteView bytes);

struct Sample {
    std::string location; ///< `sample:NAME`.
    std::string note;
};

/// The scenarios built into the program.
const std::vector<Sample>& samples();

} // namespace fairway::workspace

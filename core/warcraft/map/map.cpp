#include "warcraft/map/map.hpp"

#include "base/cache.hpp"
#include "warcraft/limits.hpp"

namespace fairway::warcraft {

std::string unrun_script_warning(const Map& map) {
    return map.has_script && !map.script
               ? R"(this map relies on its script, which was not run; pass --script 5, or give the scenario "script": {})"
               : "";
}

std::shared_ptr<Cache> Map::make_cache() {
    return std::make_shared<Cache>(limits::cache_bytes);
}

std::string script_notice(const Map& map) {
    if (map.script && map.script->ran) {
        return fmt::format("This is the map after {:g} s of its script, which {}.", map.script->settings.seconds,
                           describe_changes(*map.script));
    }
    if (map.lacks_script) {
        return "This map places no units or buildings, and has no script. If a build adds one, open the built map.";
    }
    if (map.recovered_units == 0) {
        return "This map places no units or buildings in its files. Objects that its script makes are not shown.";
    }
    if (map.recovered_units == 1) {
        return "1 unit, building or start was recovered from this map's script, which may make more.";
    }
    return fmt::format("{} units, buildings and starts were recovered from this map's script, which may make more.",
                       map.recovered_units);
}

} // namespace fairway::warcraft

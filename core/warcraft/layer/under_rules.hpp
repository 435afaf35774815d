#pragma once

#include "warcraft/map/map.hpp"
#include "warcraft/move_policy.hpp"

/// What a rule set makes of a map's terrain and objects. The contract leaves both as they are.
namespace fairway::warcraft {

/// Fills `area` of `terrain` from `edited`, which is the map's own grid or an edited copy. An edited cell counts as if
/// the editor had saved it.
void update_terrain_under(const RuleSet& rules, const Map& map, const FlagGrid& edited, const CellRect& area,
                          FlagGrid& terrain);

/// Adapts the objects at `indexes`. Doing it twice changes nothing more.
void update_objects_under(const RuleSet& rules, std::span<const ObjectIndex> indexes, ObjectList& objects);

/// The channels that go when the user clears `channels`.
constexpr Channels cleared_with(const RuleSet& rules, Channels channels) {
    return rules.has_amphibious_flag && channels.has_any(nowalk | nowater) ? channels | noamph : channels;
}

} // namespace fairway::warcraft

#pragma once

#include "scenario/scenario.hpp"
#include "warcraft/catalogue/catalogue.hpp"
#include "warcraft/move_policy.hpp"

namespace fairway::warcraft {

/// A unit type with a user's overrides applied, and the policy by which it moves.
struct Mover {
    UnitType type;
    MovePolicy policy;
};

/// A mover with no type has a Footman's figures and every ability. A structure's type gives a disabled mover.
Result<Mover> resolve_mover(const Catalogue& catalogue, const scenario::MoverSpec& spec);

/// "270", or "150 (authored 100)" where the map's limits changed it.
std::string describe_speed(const UnitType& type);

} // namespace fairway::warcraft

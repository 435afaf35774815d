#pragma once

#include "warcraft/catalogue/mover.hpp"
#include "warcraft/sim/layer_sequence.hpp"

namespace fairway::sim {

using scenario::OrderKind;
using scenario::UnitStatus;

/// The position of a unit in `CompiledScenario::units`, which is the order of creation.
using UnitIndex = std::size_t;

/// A unit or an object.
struct UnitOrObject {
    enum class Kind : std::uint8_t { unit, object };

    Kind kind = Kind::unit;
    std::size_t index = 0;

    auto operator<=>(const UnitOrObject&) const = default;

    static constexpr UnitOrObject unit(UnitIndex index) { return {Kind::unit, index}; }
    static constexpr UnitOrObject object(warcraft::ObjectIndex index) { return {Kind::object, index}; }
    constexpr bool is_unit() const { return kind == Kind::unit; }
};

/// What never changes about a unit.
struct UnitDef {
    std::string id;
    std::string name;
    std::string label; ///< For events: the name, and the id too if another unit has that name.
    warcraft::UnitType type;
    warcraft::MovePolicy policy;
    int owner = 0;
    Tick appears = 0;
    WorldPoint start;
    WorldVector facing;
    bool starts_submerged = false;
    WorldVector turn_per_tick;
    double advance_cosine = 0; ///< The unit advances while the cosine of its heading error is above this.
};

/// An order of the scenario, with its names looked up.
struct ScheduledOrder {
    Tick tick = 0;
    std::size_t entry = 0; ///< Its position in the scenario's orders.
    OrderKind kind = OrderKind::stop;
    std::vector<UnitIndex> units;
    WorldPoint to;
    UnitOrObject target;
    bool queue = false;
    std::optional<warcraft::Object> site; ///< For `build`: the planned building, snapped to the grid.

    bool changes_layer() const { return kind == OrderKind::destroy || kind == OrderKind::restore; }
};

/// A scenario made ready to run on its map. It fully determines the simulation's state at every tick.
struct CompiledScenario {
    warcraft::LayerPointer layer; ///< Before any order.
    std::vector<UnitDef> units;
    std::vector<ScheduledOrder> orders; ///< By tick, and within a tick in file order.
    scenario::Planner planner = scenario::Planner::exact;
    std::shared_ptr<const LayerSequence> layers; ///< What the destroy and restore orders make of `layer`.

    std::optional<UnitIndex> find_unit(std::string_view id) const;
    /// The last tick at which a unit appears or an order is given.
    Tick last_scheduled_tick() const;
};

/// An error names the scenario entry at fault.
Result<CompiledScenario> compile(warcraft::LayerPointer layer, const scenario::Scenario& scenario);

} // namespace fairway::sim

#pragma once

#include "scenario/scenario.hpp"

#include <map>
#include <set>
#include <span>

/// What the window does to a scenario. Each edit leaves it valid.
namespace fairway::scenario {

/// Hands out ids that a scenario does not use yet: "footman-1", "footman-2".
class IdSupply {
public:
    explicit IdSupply(const Scenario& scenario);

    std::string next(std::string_view name);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> last_number_;
};

/// Adds a unit, with an id made from `name`, and returns that id.
std::string add_unit(Scenario& scenario, UnitEntry unit, std::string_view name);
std::string add_object(Scenario& scenario, ObjectEntry object, std::string_view name);

/// Removes units and objects of the scenario's own, with the orders and checks that name them.
void remove_entries(Scenario& scenario, std::span<const std::string> ids);

/// Makes a unit appear at `at` at `time`, where it takes up the orders that it had by then.
void move_unit(Scenario& scenario, std::string_view id, WorldPoint at, double time);

/// Gives the order at position `order` another goal, if it has one.
void move_goal(Scenario& scenario, std::size_t order, WorldPoint to);

/// Records an order. For its units it replaces the future: they lose every later order and, unless it is queued,
/// any other given at the same time.
void give_order(Scenario& scenario, OrderEntry order);

/// Takes one unit out of an order, and drops the order if that was its last.
void cancel_order(Scenario& scenario, std::size_t order, const std::string& unit);

/// A new check on a unit replaces older ones on it, which it might contradict.
void add_checks(Scenario& scenario, std::span<const CheckEntry> checks);

/// Adds paint on top of all other paint. It adds nothing without areas or flags.
void add_paint(Scenario& scenario, std::span<const CellRect> areas, Channels set, Channels clear);

/// Switches a rule of the audit on or off.
void set_rule(Scenario& scenario, std::string_view rule, bool on);
/// Marks the finding about `subjects` as intended, or takes that back.
void set_intended(Scenario& scenario, std::string_view rule, std::span<const std::string> subjects, bool intended);

enum class ObjectState : std::uint8_t { standing, destroyed, removed };

/// Changes an object from the start of the run. `as_placed` is its state in the map file, if it comes from there: an
/// object put back in that state needs no entry.
void set_object_state(Scenario& scenario, const std::string& id, ObjectState state, ObjectState as_placed);

} // namespace fairway::scenario

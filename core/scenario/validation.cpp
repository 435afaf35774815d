#include "scenario/validation.hpp"

#include "base/amounts.hpp"
#include "routing/router.hpp"
#include "scenario/edits.hpp"
#include "scenario/limits.hpp"

#include <set>

namespace fairway::scenario {
namespace {

/// A mover whose start has a level is a UFO:AI actor, which needs no unit type or movement type.
Result<void> check(const MoverSpec& mover, Level start = {}) {
    if (mover.is_unset() && !start) {
        return fail(R"(expected "type" or "move"; or on a UFO:AI map, points as [x, y, z])");
    }
    return {};
}

Result<void> check(const ObjectEntry& object) {
    if (is_map_id(object.id)) {
        return {};
    }
    if (!object.at) {
        return fail(R"(expected "at" for a new object, or the "id" of one of the map's, such as "doodad:12")");
    }
    if (object.type.empty() && !object.texture) {
        return fail(R"(expected "type" or "texture")");
    }
    return {};
}

Result<void> check(const Paint& paint) {
    if ((paint.cells.empty() && paint.rects.empty()) || (paint.set | paint.clear).empty()) {
        return fail(R"(expected "cells" or "rects", and "set" or "clear")");
    }
    return {};
}

Result<void> check(const UnitEntry& unit) {
    return check(unit.mover, unit.level);
}

Result<void> check(const OrderEntry& order) {
    struct Key {
        std::string_view name;
        bool needed;
        bool given;
    };
    const OrderNeeds needs = needs_of(order.kind);
    for (const Key& key :
         {Key{"units", needs.units, !order.units.empty()}, Key{"to", needs.to, order.to.has_value()},
          Key{"target", needs.target, !order.target.empty()}, Key{"type", needs.type, !order.type.empty()}}) {
        if (key.needed != key.given) {
            return fail(R"({} {} "{}")", order_names[order.kind], key.needed ? "needs" : "takes no", key.name);
        }
    }
    return {};
}

Result<void> check_unit_check(const CheckEntry& entry) {
    if (entry.measures_route() || entry.time) {
        return fail(R"(a "unit" check takes "status", "near" and "within" only)");
    }
    if (entry.status.empty() && (!entry.near || entry.within)) {
        return fail(R"(expected "status"{})", entry.within ? R"( beside "within")" : R"( or "near")");
    }
    if (!entry.status.empty() && !unit_status_names.find(entry.status)) {
        return fail(R"("status": expected one of {})", unit_status_names.listed());
    }
    return {};
}

Result<void> check_route_check(const CheckEntry& entry) {
    if (entry.near || entry.within) {
        return fail(R"(a "route" check takes no "near" or "within")");
    }
    if (entry.status.empty() && !entry.measures_route()) {
        return fail(R"(expected "status", "max_length", "cost", "end_cell" or "game")");
    }
    if (!entry.status.empty() && !routing::status_names.find(entry.status)) {
        return fail(R"("status": expected one of {})", routing::status_names.listed());
    }
    if (entry.route->to.has_value() == !entry.route->to_object.empty()) {
        return fail(R"("route": expected either "to" or "to_object")");
    }
    return check(entry.route->mover, entry.route->from_level);
}

Result<void> check_screenshot_check(const CheckEntry& entry) {
    if (!lower_case(entry.screenshot->path).ends_with(".png")) {
        return fail(R"("screenshot": expected the path of a .png file)");
    }
    if (entry.shot.ignore.size() > limits::ignored_boxes) {
        return fail(R"("ignore": more than the limit of {} boxes)", limits::ignored_boxes);
    }
    if (!entry.status.empty() || entry.near || entry.within || entry.measures_route()) {
        return fail(R"(a "screenshot" check takes no "status", "near", "within", "max_length", "cost" or "end_cell")");
    }
    return {};
}

Result<void> check(const CheckEntry& entry) {
    const std::array kinds{!entry.unit.empty(), entry.route.has_value(), entry.sealed.has_value(),
                           entry.screenshot.has_value()};
    if (std::ranges::count(kinds, true) != 1) {
        return fail(R"(expected exactly one of "unit", "route", "sealed" and "screenshot")");
    }
    if (entry.screenshot) {
        return check_screenshot_check(entry);
    }
    if (entry.shot != Shot{}) {
        return fail(
            R"(only a "screenshot" check takes "size", "view", "bookmark", "panels", "threshold", "max_pixels" and "ignore")");
    }
    if (!entry.sealed) {
        return entry.route ? check_route_check(entry) : check_unit_check(entry);
    }
    if (!entry.status.empty() || entry.near || entry.within || entry.measures_route()) {
        return fail(R"(a "sealed" check takes "time" only)");
    }
    return check(entry.sealed->mover);
}

template <typename Entry>
Result<void> check_each(std::string_view key, const std::vector<Entry>& entries, std::set<std::string>& ids) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Result<void> outcome = check(entries[index]);
        if constexpr (requires { entries[index].id; }) {
            if (outcome && !ids.insert(entries[index].id).second) {
                outcome = fail(R"(the id "{}" is used twice)", entries[index].id);
            }
        }
        if (!outcome) {
            return fail("{}[{}]: {}", key, index, outcome.error().message);
        }
    }
    return {};
}

} // namespace

void assign_missing_ids(Scenario& scenario) {
    IdSupply ids(scenario);
    for (ObjectEntry& object : scenario.objects) {
        if (object.id.empty()) {
            object.id = ids.next("object");
        }
    }
    for (UnitEntry& unit : scenario.units) {
        if (unit.id.empty()) {
            unit.id = ids.next("unit");
        }
    }
}

Result<void> check_counts(const Scenario& scenario) {
    const auto orders_of = [&](OrderKind kind) {
        return static_cast<std::size_t>(std::ranges::count(scenario.orders, kind, &OrderEntry::kind));
    };
    return check_amounts({{scenario.objects.size(), limits::entries, "objects"},
                          {scenario.units.size(), limits::units, "units"},
                          {unit_orders_in(scenario), limits::unit_orders, "orders, counted once for each unit"},
                          {orders_of(OrderKind::destroy) + orders_of(OrderKind::restore), limits::object_changes,
                           "destroy and restore orders"},
                          {orders_of(OrderKind::toggle), limits::toggles, "toggle orders"},
                          {scenario.checks.size(), limits::checks, "checks"}});
}

std::size_t unit_orders_in(const Scenario& scenario) {
    std::size_t count = 0;
    for (const OrderEntry& order : scenario.orders) {
        count += order.units.size();
    }
    return count;
}

Result<void> validate(const Scenario& scenario) {
    std::set<std::string> ids;
    Result<void> outcome = check_counts(scenario);
    if (outcome) {
        outcome = check_each("objects", scenario.objects, ids);
    }
    if (outcome) {
        outcome = check_each("paint", scenario.paint, ids);
    }
    if (outcome) {
        outcome = check_each("units", scenario.units, ids);
    }
    if (outcome) {
        outcome = check_each("orders", scenario.orders, ids);
    }
    if (outcome) {
        outcome = check_each("checks", scenario.checks, ids);
    }
    return outcome;
}

} // namespace fairway::scenario

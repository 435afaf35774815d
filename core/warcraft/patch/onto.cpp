#include "warcraft/patch/onto.hpp"

#include "warcraft/layer/staging.hpp"

namespace fairway::patch {
namespace {

bool has_same_footprint(const warcraft::Object& a, const warcraft::Object& b) {
    const std::optional<Stamp> first = a.stamp({});
    const std::optional<Stamp> second = b.stamp({});
    return a.walkable == b.walkable && (first && second ? first->turned() == second->turned() : !first && !second);
}

bool is_in_same_state(const warcraft::Object& a, const warcraft::Object& b) {
    const auto exit_of = [](const warcraft::Object& object) {
        return object.is_active_gate() ? object.gate->destination : std::nullopt;
    };
    return a.dead == b.dead && a.removed == b.removed && exit_of(a) == exit_of(b) && has_same_footprint(a, b);
}

/// Rewrites a scenario's entries for another save of its map. Both layers are without the scenario's changes.
class Transfer {
public:
    Transfer(const warcraft::StaticLayer& older, const warcraft::StaticLayer& newer)
        : older_(older), newer_(newer), shift_(newer.frame().cell_at(older.frame().centre({})) - Cell{}) {
        for (const warcraft::Object& object : newer.objects()) {
            unclaimed_.emplace(placing_of(object), &object);
        }
    }

    /// Returns the entry for the newer save, or why there is none. `object` is the entry's in the older one.
    Result<scenario::ObjectEntry> of(scenario::ObjectEntry entry, const warcraft::Object& object) {
        if (scenario::is_map_id(entry.id)) {
            const Result<std::string> id = claim(object);
            if (!id) {
                return fail(id.error());
            }
            entry.id = *id;
        } else if (!entry.type.empty() && !entry.texture) {
            const Result<warcraft::Object> same =
                make_placeable(newer_.map().catalogue, entry.type, object.at, object.facing);
            warcraft::Object living = object;
            living.dead = false;
            if (!same || !has_same_footprint(living, *same)) {
                return fail("its type is gone or has another footprint");
            }
        }
        const std::optional<Stamp> stamp = object.stamp(older_.frame());
        const bool lies_on_ground = stamp && (object.walkable || !scenario::is_map_id(entry.id));
        return check_ground(lies_on_ground ? stamp->cells() : CellRect{}).map([&] { return entry; });
    }

    Result<scenario::Paint> of(const scenario::Paint& paint) const {
        scenario::Paint moved{.set = paint.set, .clear = paint.clear};
        for (const CellRect& area : painted_areas(paint, older_.grid().size())) {
            if (const Result<void> same = check_ground(area); !same) {
                return fail(same.error());
            }
            moved.rects.push_back({area.x + shift_.x, area.y + shift_.y, area.width, area.height});
        }
        return moved;
    }

private:
    using Placing = std::tuple<std::string_view, long, long>;

    static Placing placing_of(const warcraft::Object& object) {
        return {object.type, std::lround(object.at.x), std::lround(object.at.y)};
    }

    Result<std::string> claim(const warcraft::Object& object) {
        const auto [first, last] = unclaimed_.equal_range(placing_of(object));
        const auto same =
            std::find_if(first, last, [&](const auto& other) { return is_in_same_state(object, *other.second); });
        if (same == last) {
            return fail("{}", first == last ? "it is gone or has moved" : "it has changed");
        }
        return unclaimed_.extract(same).mapped()->id;
    }

    /// The cells beside `area` count too, because a change that closes a gap relies on them.
    Result<void> check_ground(const CellRect& area) const {
        const auto differs = [&](const FlagGrid& before, const FlagGrid& after, Cell cell) {
            return !after.contains(cell + shift_) ||
                   (before[cell] & every_channel) != (after[cell + shift_] & every_channel);
        };
        for (const Cell cell : area.empty() ? area : area.grown(1).clipped(older_.grid().size().rect())) {
            if (differs(older_.grid(), newer_.grid(), cell) || differs(older_.terrain(), newer_.terrain(), cell)) {
                return fail("the pathing at {} has changed", warcraft::describe_point(older_.frame().centre(cell)));
            }
        }
        return {};
    }

    const warcraft::StaticLayer& older_;
    const warcraft::StaticLayer& newer_;
    CellStep shift_; ///< From a cell of the older grid to the same place in the newer, which may have been resized.
    std::multimap<Placing, const warcraft::Object*> unclaimed_;
};

} // namespace

Result<Plan> plan_patch_onto(const warcraft::MapPointer& older, const warcraft::MapPointer& newer,
                             const scenario::Scenario& scenario, Form form) {
    const Result<warcraft::Staged> shown = stage(older, scenario);
    const Result<warcraft::Staged> before = stage(older, {});
    const Result<warcraft::Staged> after = stage(newer, {});
    for (const Result<warcraft::Staged>* staged : {&shown, &before, &after}) {
        if (!*staged) {
            return fail(staged->error());
        }
    }
    Transfer transfer(*before->layer, *after->layer);
    scenario::Scenario moved{.script = scenario.script};
    const auto move_change = [&](const Change& change) -> Result<void> {
        if (change.kind == ChangeKind::paint) {
            return transfer.of(scenario.paint[change.entries.paint.front()]).map([&](scenario::Paint paint) {
                moved.paint.push_back(std::move(paint));
            });
        }
        const warcraft::Object& object =
            change.kind == ChangeKind::add ? shown->layer->objects()[*change.object] : older->objects[*change.object];
        return transfer.of(scenario.objects[change.entries.objects.front()], object)
            .map([&](scenario::ObjectEntry entry) { moved.objects.push_back(std::move(entry)); });
    };

    std::vector<SkippedChange> refused;
    for (const Change& change : list_changes(*shown->layer, scenario)) {
        if (change.off) {
            continue;
        }
        if (!change.area) {
            refused.push_back({change, obstacle_to_placeless(change.kind)});
        } else if (const Result<void> done = move_change(change); !done) {
            refused.push_back({change, done.error().message + " in the newer save; look at it there, and redo it."});
        }
    }
    return plan_patch(newer, std::move(moved), form).map([&](Plan plan) {
        plan.skipped.insert(plan.skipped.begin(), refused.begin(), refused.end());
        return plan;
    });
}

} // namespace fairway::patch

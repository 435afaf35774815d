#include "warcraft/patch/steps.hpp"

#include "warcraft/analysis/blockers.hpp"
#include "warcraft/analysis/clearing_costs.hpp"

namespace fairway::patch {
namespace {

using analysis::EditorStep;

/// Larger strokes get one step for the whole area, since nobody would follow a list of hundreds.
constexpr std::size_t most_itemised_cells = 1024;

/// The cells of a stroke on which it has set, or cleared, any of `channels`.
std::vector<Cell> repainted_cells(const warcraft::StaticLayer& layer, const scenario::Paint& paint, Channels channels,
                                  bool is_set) {
    std::vector<Cell> cells;
    for (const CellRect& area : painted_areas(paint, layer.grid().size())) {
        for (const Cell cell : area) {
            const Channels changed = layer.painted(cell) & channels & (is_set ? paint.set : paint.clear);
            if (!changed.empty() && layer.terrain()[cell].has_any(changed) == is_set) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

void add_blocker_steps(const warcraft::StaticLayer& layer, const scenario::Paint& paint, const Change& change,
                       std::vector<EditorStep>& steps) {
    for (const auto& [type, channels, stopped] :
         {std::tuple(MoveType::foot, nowalk | nowater | nobuild, "walkers, ships and building alike"),
          {MoveType::fly, nofly, "flyers and building"}}) {
        const std::vector<Cell> cells = repainted_cells(layer, paint, channels, true);
        if (cells.empty()) {
            continue;
        }
        const bool is_itemised = cells.size() <= most_itemised_cells;
        steps.push_back({fmt::format("{}: the editor cannot paint flags, so cover those cells with pathing blockers{}. "
                                     "They stop {}.",
                                     change.text, is_itemised ? ", as follows" : "", stopped),
                         *change.area});
        for (const warcraft::Object& blocker :
             is_itemised ? analysis::cover_with_blockers(layer, type, cells) : std::vector<warcraft::Object>{}) {
            steps.push_back(analysis::step_to_place(blocker, layer.frame()));
        }
    }
}

/// The level of the water nearest to `area`, or that of the ground if there is none within a few tiles.
double nearby_water_level(const warcraft::StaticLayer& layer, const WorldRect& area) {
    double level = analysis::water_level_at(layer, area.centre());
    double nearest = std::numeric_limits<double>::max();
    for (const Cell cell : layer.frame().cells_in(area.grown(4 * tile_side)).clipped(layer.grid().size().rect())) {
        const WorldPoint point = layer.frame().centre(cell);
        if (!layer.terrain()[cell].has_any(nowater) && distance(point, area.centre()) < nearest) {
            nearest = distance(point, area.centre());
            level = analysis::water_level_at(layer, point);
        }
    }
    return level;
}

/// `bare` is the map without the scenario's changes.
void add_terrain_steps(const Plan& plan, const warcraft::StaticLayer& bare, const Change& change,
                       std::vector<EditorStep>& steps) {
    const scenario::Paint& paint = plan.scenario.paint[change.entries.paint.front()];
    for (const auto& [channel, name, adjective] : named_channels) {
        const std::vector<Cell> cells = repainted_cells(*plan.layer, paint, channel, false);
        if (cells.empty()) {
            continue;
        }
        if (channel == nobuild || cells.size() > most_itemised_cells) {
            steps.push_back({fmt::format("{}: reshape the terrain there, or choose another tile type, until the "
                                         "editor's pathing view no longer shows it as {}.",
                                         change.text, adjective),
                             *change.area});
        } else {
            std::ranges::move(
                analysis::steps_to_open_ground(bare, {channel}, cells, nearby_water_level(bare, *change.area)),
                std::back_inserter(steps));
        }
    }
}

EditorStep step_for_object(const Plan& plan, const Change& change) {
    const warcraft::Object& object = plan.layer->objects()[*change.object];
    const bool is_destructable = object.kind == warcraft::ObjectKind::destructable;
    if (change.kind == ChangeKind::add) {
        EditorStep step = analysis::step_to_place(object, plan.layer->frame());
        if (object.is_active_gate()) {
            step.text +=
                fmt::format(" Make it lead to a region round {}.", warcraft::describe_point(*object.gate->destination));
        }
        return step;
    }
    if (change.kind == ChangeKind::kill && !is_destructable) {
        return {fmt::format("Delete {}.", object.label()), *change.area};
    }
    if (change.kind == ChangeKind::kill || change.kind == ChangeKind::revive) {
        return {fmt::format("Double-click {}, and set its life to {}%.", object.label(), object.dead ? 0 : 100),
                *change.area};
    }
    return {change.text + ".", *change.area};
}

} // namespace

std::vector<EditorStep> editor_steps_of(const Plan& plan) {
    const warcraft::StaticLayer bare(plan.map, {plan.map->terrain, plan.map->terrain, plan.map->objects});
    std::vector<EditorStep> steps;
    for (const Change& change : plan.applied) {
        if (change.kind == ChangeKind::paint) {
            add_blocker_steps(*plan.layer, plan.scenario.paint[change.entries.paint.front()], change, steps);
            add_terrain_steps(plan, bare, change, steps);
        } else {
            steps.push_back(step_for_object(plan, change));
        }
    }
    return steps;
}

} // namespace fairway::patch

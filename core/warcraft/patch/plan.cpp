#include "warcraft/patch/plan.hpp"

#include "warcraft/formats/doo.hpp"
#include "warcraft/layer/staging.hpp"

namespace fairway::patch {
namespace {

using warcraft::ObjectKind;

bool was_read(const warcraft::Map& map, std::string_view file) {
    return std::ranges::any_of(map.parts, [&](const warcraft::PartReport& part) {
        return part.file == file && part.state == warcraft::PartReport::State::read;
    });
}

/// The records of `war3map.doo` that the game passes over, because the script makes those objects itself.
std::set<std::size_t> records_left_to_script(const warcraft::Map& map) {
    const auto makes_destructables = [](const auto& file) {
        const std::string_view text = file.second ? as_text(*file.second) : "";
        return text.find("CreateDestructable") != std::string_view::npos ||
               text.find("CreateDeadDestructable") != std::string_view::npos;
    };
    std::set<std::size_t> records;
    if (std::ranges::none_of(map.files(warcraft::script_file_names).value_or(warcraft::FoundFiles{}),
                             makes_destructables)) {
        return records;
    }
    for (const auto& [name, bytes] :
         map.files(std::array{std::string("war3map.doo")}).value_or(warcraft::FoundFiles{})) {
        const warcraft::PlacementFile file =
            bytes.and_then(warcraft::parse_doodads).value_or(warcraft::PlacementFile{});
        for (std::size_t index = 0; index < file.records.size(); ++index) {
            if (file.records[index].is_left_to_script) {
                records.insert(index);
            }
        }
    }
    return records;
}

/// Says why a change cannot be written in one form. Each function returns an empty text if it can.
class Judge {
public:
    Judge(const warcraft::StaticLayer& layer, const scenario::Scenario& scenario, Form form)
        : layer_(layer), map_(layer.map()), scenario_(scenario), form_(form) {
        if (form == Form::copy &&
            std::ranges::any_of(scenario.objects, scenario::is_map_id, &scenario::ObjectEntry::id)) {
            left_to_script_ = records_left_to_script(map_);
        }
    }

    std::string obstacle_to(const Change& change) const {
        if (!change.area) {
            return obstacle_to_placeless(change.kind);
        }
        switch (change.kind) {
        case ChangeKind::reshape:
            return "only its type can change that; make such a type in the Object Editor, and place it instead.";
        case ChangeKind::paint: return obstacle_to_paint();
        case ChangeKind::add: return obstacle_to_adding(change);
        default: return obstacle_to_changing(change, map_.objects[*change.object]);
        }
    }

private:
    static constexpr const char* by_hand = "do it in the editor, or take the changes as script.";

    std::string obstacle_to_paint() const {
        if (form_ == Form::copy && was_read(map_, "war3mapPath.tga")) {
            return "a beta map has no war3map.wpm to hold paint; place pathing blockers instead.";
        }
        if (form_ == Form::copy && !was_read(map_, "war3map.wpm")) {
            return "the map's war3map.wpm is of a version that fairway does not know; take the changes as script.";
        }
        return {};
    }

    std::string obstacle_to_adding(const Change& change) const {
        const scenario::ObjectEntry& entry = scenario_.objects[change.entries.objects.front()];
        const warcraft::Object& object = layer_.objects()[*change.object];
        const warcraft::DestructableType* type = map_.catalogue.destructable(entry.type);
        if (entry.type.empty() || entry.texture || object.walkable != (type != nullptr && type->walkable)) {
            return "no type of this map has its footprint; make one in the Object Editor, and place that.";
        }
        if (!map_.bounds().contains(object.at)) {
            return "it lies off the map; move it.";
        }
        if (const WorldPoint snapped = snapped_position(object); snapped != object.at) {
            return fmt::format("it is off the game's grid; move it to {}.", warcraft::describe_point(snapped));
        }
        if (form_ == Form::copy && object.kind == ObjectKind::structure) {
            return fmt::format("the game gets its buildings from the map's script; {}", by_hand);
        }
        if (form_ == Form::copy && !was_read(map_, "war3map.doo")) {
            return fmt::format("the map has no war3map.doo that fairway can read; {}", by_hand);
        }
        return {};
    }

    std::string obstacle_to_changing(const Change& change, const warcraft::Object& object) const {
        const bool is_deleted = change.kind == ChangeKind::remove;
        if (object.changed_by && (!is_deleted || !object.record)) {
            return fmt::format("it is {}; change the script there.", describe_action(*object.changed_by));
        }
        if (object.recovered && (!is_script(form_) || object.random || (object.made_by && object.made_by->time > 0))) {
            return fmt::format("it is {}; change the script there.",
                               object.made_by ? describe_action(*object.made_by) : "made by the script");
        }
        if (form_ == Form::copy && !object.record) {
            return fmt::format("the game gets its units and buildings from the map's script; {}", by_hand);
        }
        if (form_ == Form::copy && left_to_script_.contains(*object.record)) {
            return fmt::format("a trigger names it, so the map's script makes it; {}", by_hand);
        }
        const bool is_destructable = object.kind == ObjectKind::destructable;
        if (is_script(form_) && !is_destructable && object.kind != ObjectKind::structure) {
            return "a script cannot be sure to find it; do it in the editor.";
        }
        if (!is_destructable && change.kind == ChangeKind::revive) {
            return "only a destructable can be revived; place a new one instead.";
        }
        return {};
    }

    const warcraft::StaticLayer& layer_;
    const warcraft::Map& map_;
    const scenario::Scenario& scenario_;
    Form form_;
    std::set<std::size_t> left_to_script_;
};

} // namespace

Result<Plan> plan_patch(const warcraft::MapPointer& map, scenario::Scenario scenario, Form form) {
    scenario.rules = scenario::Rules::contract;
    const Result<warcraft::Staged> shown = stage(map, scenario);
    if (!shown) {
        return fail(shown.error());
    }
    Plan plan{.form = form, .map = map, .scenario = scenario};
    std::ranges::for_each(plan.scenario.objects, [](scenario::ObjectEntry& entry) { entry.off = true; });
    std::ranges::for_each(plan.scenario.paint, [](scenario::Paint& paint) { paint.off = true; });
    const Judge judge(*shown->layer, scenario, form);
    for (Change& change : list_changes(*shown->layer, scenario)) {
        if (change.off) {
            continue;
        }
        if (std::string obstacle = judge.obstacle_to(change); obstacle.empty()) {
            switch_entries(plan.scenario, change.entries, true);
            plan.applied.push_back(std::move(change));
        } else {
            plan.skipped.push_back({std::move(change), std::move(obstacle)});
        }
    }
    return stage(map, plan.scenario).map([&](warcraft::Staged staged) {
        plan.layer = std::move(staged.layer);
        return std::move(plan);
    });
}

std::string obstacle_to_placeless(ChangeKind kind) {
    switch (kind) {
    case ChangeKind::imported: return "they stand for what the script does already; to change one, change the script.";
    case ChangeKind::stale: return "the map has no such object; delete this change.";
    default: return "it lies off the map; paint counts cells, not world units.";
    }
}

FlagGrid terrain_for_game(const warcraft::StaticLayer& layer) {
    FlagGrid terrain = layer.terrain();
    for (const warcraft::Bridge& bridge : layer.bridges().all()) {
        if (bridge.object >= layer.map().objects.size()) {
            std::ranges::for_each(bridge.deck(), [&](Cell cell) { terrain[cell] = terrain[cell].without(nowalk); });
        }
    }
    return terrain;
}

std::vector<std::string> caveats_of(const Plan& plan) {
    const bool has_paint = std::ranges::count(plan.applied, ChangeKind::paint, &Change::kind) > 0;
    std::vector<std::string> caveats;
    if (plan.form == Form::copy && has_paint) {
        caveats.emplace_back("The editor rebuilds the pathing grid whenever it saves, which discards the paint. Patch "
                             "again after each save, with --onto.");
    }
    if (is_script(plan.form) && terrain_for_game(*plan.layer) != plan.map->terrain) {
        caveats.emplace_back("The game's planner does not see SetTerrainPathable, so units may still plan their way "
                             "as if those cells had not changed.");
    }
    if (plan.form != Form::steps && plan.layer->unpainted() != plan.map->terrain) {
        caveats.emplace_back("The ground under a deleted bridge is an estimate, rebuilt from the terrain.");
    }
    return caveats;
}

} // namespace fairway::patch

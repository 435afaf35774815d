#include "warcraft/patch/changes.hpp"

#include "base/cell_sets.hpp"
#include "warcraft/analysis/editor_steps.hpp"

namespace fairway::patch {
namespace {

using warcraft::Object;

/// What `entry` does to one of the map's own objects.
std::optional<ChangeKind> kind_of(const scenario::ObjectEntry& entry, const Object& object) {
    if (entry.removed || (entry.hidden && !object.removed)) {
        return ChangeKind::remove;
    }
    if (entry.texture || entry.walkable.value_or(object.walkable) != object.walkable ||
        entry.z.value_or(object.z) != object.z) {
        return ChangeKind::reshape;
    }
    if (entry.dead && (*entry.dead != object.dead || object.removed)) {
        return *entry.dead ? ChangeKind::kill : ChangeKind::revive;
    }
    return entry.destination || entry.active ? std::optional(ChangeKind::redirect) : std::nullopt;
}

std::string describe_change(ChangeKind kind, const scenario::ObjectEntry& entry, const Object& object) {
    switch (kind) {
    case ChangeKind::add: return fmt::format("Place {}{}", object.dead ? "a dead " : "", object.label());
    case ChangeKind::remove: return "Delete " + object.label();
    case ChangeKind::kill: return "Kill " + object.label();
    case ChangeKind::revive: return "Revive " + object.label();
    case ChangeKind::reshape: return "Reshape " + object.label();
    default: break;
    }
    if (entry.active != false && entry.destination) {
        return fmt::format("Make {} lead to {}", object.label(), warcraft::describe_point(*entry.destination));
    }
    return fmt::format("Switch {} {}", entry.active == false ? "off" : "on", object.label());
}

Change change_of_paint(const warcraft::StaticLayer& layer, const scenario::Paint& paint, std::size_t position) {
    Change change{.entries = {.paint = {position}}, .off = paint.off};
    CellRect bounds;
    std::size_t cells = 0;
    for (const CellRect& area : painted_areas(paint, layer.grid().size())) {
        bounds = bounds.joined(area);
        cells += GridSize{area.width, area.height}.area();
    }
    if (cells > 0) {
        change.area = layer.frame().area(bounds);
    }
    change.text = fmt::format("Make {}{} {}", counted(cells, "cell"),
                              change.area ? " round " + warcraft::describe_point(change.area->centre()) : "",
                              describe_flags(paint.set, paint.clear));
    return change;
}

} // namespace

std::vector<Change> list_changes(const warcraft::StaticLayer& layer, const scenario::Scenario& scenario) {
    std::unordered_map<std::string_view, warcraft::ObjectIndex> by_id;
    for (warcraft::ObjectIndex index = 0; !scenario.objects.empty() && index < layer.objects().size(); ++index) {
        by_id.emplace(layer.objects()[index].id, index);
    }
    std::vector<Change> changes;
    Change imported{.kind = ChangeKind::imported, .off = true};
    for (std::size_t position = 0; position < scenario.objects.size(); ++position) {
        const scenario::ObjectEntry& entry = scenario.objects[position];
        const auto found = by_id.find(entry.id);
        if (entry.imported) {
            imported.entries.objects.push_back(position);
            imported.off = imported.off && entry.off;
            continue;
        }
        if (found == by_id.end()) {
            changes.push_back({ChangeKind::stale, {{position}}, {}, "Change " + one_line(entry.id), {}, entry.off});
            continue;
        }
        const bool is_new = !scenario::is_map_id(entry.id);
        const Object& object = is_new ? layer.objects()[found->second] : layer.map().objects[found->second];
        const std::optional<ChangeKind> kind = is_new ? ChangeKind::add : kind_of(entry, object);
        if (kind && (!is_new || (!entry.removed && !entry.hidden))) {
            changes.push_back({*kind,
                               {{position}},
                               found->second,
                               describe_change(*kind, entry, object),
                               analysis::area_of(object, layer.frame()),
                               entry.off});
        }
    }
    if (!imported.entries.objects.empty()) {
        imported.text = counted(imported.entries.objects.size(), "imported object");
        changes.insert(changes.begin(), std::move(imported));
    }
    for (std::size_t position = 0; position < scenario.paint.size(); ++position) {
        changes.push_back(change_of_paint(layer, scenario.paint[position], position));
    }
    return changes;
}

std::vector<CellRect> painted_areas(const scenario::Paint& paint, GridSize size) {
    std::vector<CellRect> areas;
    for (const CellRect& area : paint.areas()) {
        if (area.overlaps(size.rect())) {
            areas.push_back(area.clipped(size.rect()));
        }
    }
    return fewer_rects(areas);
}

} // namespace fairway::patch

#include "warcraft/staging.hpp"

#include "base/files.hpp"

namespace fairway::warcraft {
namespace {

/// A file that cannot be read counts as missing, as it does in a map. Rows are the scenario's own, and must be right.
Result<TextureRef> load_texture(const scenario::Source& source, Staged& staged) {
    if (source.path.empty()) {
        const Result<PathingTexture> pixels = texture_from_rows(source.rows);
        return pixels ? Result<TextureRef>(TextureRef::of("rows", {*pixels})) : fail_in("texture", pixels.error());
    }
    Result<DecodedTexture> decoded =
        read_file(source.path).and_then([](const Bytes& bytes) { return decode_texture(bytes); });
    const std::string name = one_line(std::filesystem::path(source.path).filename().string());
    if (!decoded) {
        staged.unreadable.insert(fail_in(source.path, decoded.error()).value().message);
        return TextureRef{name};
    }
    return TextureRef::of(name, std::move(*decoded));
}

Result<Object> new_object(const Map& map, const scenario::ObjectEntry& entry) {
    const double facing = entry.facing.value_or(scenario::default_facing);
    Result<Object> object = Object{.name = one_line(entry.id),
                                   .object_class = entry.walkable == true ? ObjectClass::bridge : ObjectClass::debris,
                                   .at = *entry.at,
                                   .facing = facing};
    if (!entry.type.empty()) {
        object = make_placeable(map.catalogue, entry.type, *entry.at, facing);
    }
    if (object) {
        object->id = entry.id;
        object->z = map.relief(*entry.at).ground;
    }
    return object;
}

Result<void> apply_changes(const scenario::ObjectEntry& entry, Object& object, Staged& staged) {
    if (object.kind == ObjectKind::doodad) {
        return fail("{} is a doodad, which the editor has baked into the terrain; paint over it instead",
                    object.label());
    }
    if (!object.gate && (entry.destination || entry.active)) {
        return fail(R"({} is no way gate, so it takes no "destination" or "active")", object.label());
    }
    object.name = entry.name.empty() ? object.name : one_line(entry.name);
    object.z = entry.z.value_or(object.z);
    object.walkable = entry.walkable.value_or(object.walkable);
    object.dead = entry.dead.value_or(object.dead);
    object.removed = entry.removed;
    if (object.gate) {
        object.gate->destination = entry.destination ? entry.destination : object.gate->destination;
        object.gate->switched_on = entry.active.value_or(true);
    }
    if (entry.texture) {
        return load_texture(*entry.texture, staged).map([&](TextureRef texture) {
            object.living_texture = std::move(texture);
        });
    }
    return {};
}

Result<void> apply_entry(const Map& map, const scenario::ObjectEntry& entry, std::vector<Object>& objects,
                         Staged& staged) {
    if (!scenario::is_map_id(entry.id)) {
        return new_object(map, entry).and_then([&](Object object) {
            return apply_changes(entry, objects.emplace_back(std::move(object)), staged);
        });
    }
    if (entry.at || entry.facing || !entry.type.empty()) {
        return fail(R"(an object of the map takes no "at", "facing" or "type"; remove it and add a new one)");
    }
    const auto object = std::ranges::find(objects, entry.id, &Object::id);
    if (object == objects.end()) {
        staged.warnings.push_back(
            fmt::format(R"(the map has no object "{}", so that entry changes nothing)", entry.id));
        return {};
    }
    return apply_changes(entry, *object, staged);
}

std::shared_ptr<const FlagGrid> painted_terrain(const std::shared_ptr<const Map>& map,
                                                std::span<const scenario::Paint> strokes, Warnings& warnings) {
    if (strokes.empty()) {
        return {map, &map->terrain};
    }
    auto terrain = std::make_shared<FlagGrid>(map->terrain);
    for (const scenario::Paint& paint : strokes) {
        std::vector<CellRect> areas = paint.rects;
        std::ranges::transform(paint.cells, std::back_inserter(areas), CellRect::of);
        if (std::ranges::all_of(areas,
                                [&](const CellRect& area) { return area.clipped(terrain->size().rect()).empty(); })) {
            warnings.push_back(
                fmt::format("paint[{}] lies off the map; it counts cells, not world units", &paint - strokes.data()));
        }
        for (const CellRect& area : areas) {
            for (const Cell cell : area.clipped(terrain->size().rect())) {
                (*terrain)[cell] = (*terrain)[cell].without(paint.clear) | paint.set;
            }
        }
    }
    return terrain;
}

void warn_of_missing_textures(std::span<const Object> objects, Warnings& warnings) {
    std::map<std::string, std::size_t> users;
    for (const Object& object : objects) {
        if (object.is_stamped() && object.texture().is_missing()) {
            ++users[object.texture().name];
        }
    }
    for (const auto& [name, count] : users) {
        warnings.push_back(fmt::format("{} is missing, so {} nothing", name,
                                       count == 1 ? "1 object stamps" : counted(count, "object") + " stamp"));
    }
}

} // namespace

Result<Staged> stage(const std::shared_ptr<const Map>& map, const scenario::Scenario& scenario,
                     std::span<const ObjectClass> without) {
    Staged staged{.warnings = map->warnings};
    std::vector<Object> objects = map->objects;
    for (std::size_t index = 0; index < scenario.objects.size(); ++index) {
        if (const Result<void> applied = apply_entry(*map, scenario.objects[index], objects, staged); !applied) {
            return fail("objects[{}]: {}", index, applied.error().message);
        }
    }
    for (Object& object : objects) {
        object.removed = object.removed || std::ranges::find(without, object.object_class) != without.end();
    }
    staged.warnings.insert(staged.warnings.end(), staged.unreadable.begin(), staged.unreadable.end());
    warn_of_missing_textures(objects, staged.warnings);
    staged.layer = std::make_shared<const StaticLayer>(map, painted_terrain(map, scenario.paint, staged.warnings),
                                                       std::move(objects));
    return staged;
}

Result<Object> make_placeable(const Catalogue& catalogue, const std::string& type, WorldPoint at, double facing) {
    std::optional<Object> object = catalogue.destructable(type) != nullptr ? make_scenery(catalogue, type, at, facing)
                                                                           : make_unit(catalogue, type, at, facing);
    if (!object) {
        return fail(R"(no destructable or structure type "{}" in this map; ids are case-sensitive)", type);
    }
    if (object->kind == ObjectKind::unit) {
        return fail(R"("{}" ({}) is a mobile unit, not a destructable or a structure)", type, object->name);
    }
    return std::move(*object);
}

} // namespace fairway::warcraft

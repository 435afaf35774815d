#include "warcraft/layer/staging.hpp"

#include "base/files.hpp"
#include "warcraft/catalogue/texture_decoder.hpp"
#include "warcraft/layer/ground.hpp"
#include "warcraft/layer/workload.hpp"
#include "warcraft/map/completeness.hpp"

#include <unordered_map>

namespace fairway::warcraft {
namespace {

/// The textures of a scenario's objects. A file is read once, however many of them name it.
class TextureLoader {
public:
    explicit TextureLoader(std::set<std::string>& unreadable) : unreadable_(&unreadable) {}

    /// A file that cannot be read counts as missing, as in a map. Rows are the scenario's own, and must be right.
    Result<TextureRef> load(const scenario::Source& source) {
        if (source.path.empty()) {
            const Result<PathingTexture> pixels = texture_from_rows(source.rows);
            return pixels ? Result<TextureRef>(TextureRef::of("rows", {*pixels})) : fail_in("texture", pixels.error());
        }
        const auto [known, is_new] = by_path_.try_emplace(source.path);
        if (is_new) {
            known->second = read(source.path);
        }
        return known->second;
    }

private:
    TextureRef read(const std::string& path) {
        Result<DecodedTexture> decoded =
            read_file(path).and_then([&](const Bytes& bytes) { return decoder_.decode(bytes); });
        const std::string name = one_line(std::filesystem::path(path).filename().string());
        if (!decoded) {
            unreadable_->insert(fail_in(path, decoded.error()).value().message);
            return {name};
        }
        return TextureRef::of(name, std::move(*decoded));
    }

    std::set<std::string>* unreadable_;
    TextureDecoder decoder_;
    std::map<std::string, TextureRef> by_path_;
};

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

Result<void> apply_changes(const scenario::ObjectEntry& entry, Object& object, TextureLoader& textures) {
    if (object.kind == ObjectKind::doodad) {
        return fail("{} is a doodad, which the editor has baked into the terrain; paint over it instead",
                    object.label());
    }
    if (!object.gate && (entry.destination || entry.active)) {
        return fail(R"({} is no way gate, so it takes no "destination" or "active")", object.label());
    }
    if (!entry.name.empty()) {
        object.name = one_line(entry.name);
    }
    object.z = entry.z.value_or(object.z);
    object.walkable = entry.walkable.value_or(object.walkable);
    object.dead = entry.dead.value_or(object.dead);
    object.deleted = entry.removed;
    object.removed = entry.removed || entry.hidden || entry.off ||
                     (object.removed && !entry.dead); // The script may have removed it.
    if (object.gate) {
        if (entry.destination) {
            object.gate->destination = entry.destination;
        }
        object.gate->switched_on = entry.active.value_or(entry.destination || object.gate->switched_on);
    }
    if (entry.texture) {
        return textures.load(*entry.texture).map([&](TextureRef texture) {
            object.living_texture = std::move(texture);
        });
    }
    return {};
}

/// The map's objects with the scenario's changes, and then the scenario's own.
class Scenery {
public:
    Scenery(const Map& map, Staged& staged)
        : objects(map.objects), map_(&map), warnings_(&staged.warnings), textures_(staged.unreadable) {}

    Result<void> apply(const scenario::ObjectEntry& entry) {
        if (!scenario::is_map_id(entry.id)) {
            return new_object(*map_, entry).and_then([&](Object object) {
                return apply_changes(entry, objects.emplace_back(std::move(object)), textures_);
            });
        }
        if (entry.off) {
            return {};
        }
        if (entry.at || entry.facing || !entry.type.empty()) {
            return fail(R"(an object of the map takes no "at", "facing" or "type"; remove it and add a new one)");
        }
        for (ObjectIndex index = by_id_.size(); index < map_->objects.size(); ++index) {
            by_id_.emplace(map_->objects[index].id, index);
        }
        const auto found = by_id_.find(entry.id);
        if (found == by_id_.end()) {
            warnings_->push_back(fmt::format(R"(the map has no object "{}", so that entry changes nothing)", entry.id));
            return {};
        }
        return apply_changes(entry, objects[found->second], textures_);
    }

    std::vector<Object> objects;

private:
    const Map* map_;
    Warnings* warnings_;
    TextureLoader textures_;
    std::unordered_map<std::string_view, ObjectIndex> by_id_; ///< Filled on first use.
};

FlagGrid painted_terrain(FlagGrid terrain, const scenario::Scenario& scenario, Warnings& warnings) {
    const std::span<const scenario::Paint> strokes = scenario.paint;
    for (const scenario::Paint& paint : strokes) {
        if (paint.off) {
            continue;
        }
        const std::vector<CellRect> areas = paint.areas();
        if (std::ranges::all_of(areas,
                                [&](const CellRect& area) { return area.clipped(terrain.size().rect()).empty(); })) {
            warnings.push_back(
                fmt::format("paint[{}] lies off the map; it counts cells, not world units", &paint - strokes.data()));
        }
        for (const CellRect& area : areas) {
            for (const Cell cell : area.clipped(terrain.size().rect())) {
                terrain[cell] = terrain[cell].without(cleared_with(rule_set(scenario.rules), paint.clear)) | paint.set;
            }
        }
    }
    return terrain;
}

void warn_of_holes(const Map& map, std::span<const Object> objects, Warnings& warnings) {
    std::size_t count = 0;
    for (ObjectIndex index = 0; index < objects.size(); ++index) {
        count += objects[index].deleted && !hole_of(map, index).empty() ? 1 : 0;
    }
    if (count > 0) {
        warnings.push_back(fmt::format(
            "the ground under {} {}", counted(count, "removed walkable object"),
            map.ground_estimate ? "is an estimate, rebuilt from the terrain's cliffs and water"
                                : "stays open to everything, because the map has no terrain file to rebuild it from"));
    }
}

void warn_of_missing_textures(std::span<const Object> objects, Warnings& warnings) {
    std::map<std::pair<std::string, bool>, std::size_t> users;
    for (const Object& object : objects) {
        if (object.is_stamped() && object.texture().is_missing()) {
            ++users[{object.texture().name, object.texture().is_stock}];
        }
    }
    for (const auto& [texture, count] : users) {
        const auto& [name, is_stock] = texture;
        const std::string block = count == 1 ? "1 object blocks" : counted(count, "object") + " block";
        if (is_stock) {
            warnings.push_back(fmt::format(
                "fairway has no copy of the game's {}, so {} nothing here; a game folder supplies it", name, block));
        } else {
            warnings.push_back(fmt::format("{} is missing, so {} nothing", name, block));
        }
    }
}

void warn_of_unknown_types(std::span<const Object> objects, Warnings& warnings) {
    constexpr std::size_t most_named = 20;
    std::map<std::string, std::size_t> counts;
    for (const Object& object : objects) {
        if (object.kind == ObjectKind::unknown && !object.removed) {
            ++counts[object.type];
        }
    }
    std::vector<std::string> named;
    for (const auto& [type, count] : counts) {
        if (named.size() == most_named) {
            named.push_back(fmt::format("and {} more", counts.size() - most_named));
            break;
        }
        named.push_back(fmt::format("{} ({})", type, counted(count, "object")));
    }
    if (!named.empty()) {
        warnings.push_back(fmt::format("unknown {} {}: such objects block nothing here, and may in the game; {}",
                                       counts.size() == 1 ? "type" : "types", joined(named, ", "),
                                       unknown_type_remedy));
    }
}

} // namespace

Result<Staged> stage(const std::shared_ptr<const Map>& map, const scenario::Scenario& scenario,
                     std::span<const ObjectClass> without, const StaticLayer* similar) {
    Staged staged{.warnings = map->warnings};
    Scenery scenery(*map, staged);
    std::vector<Object>& objects = scenery.objects;
    for (std::size_t index = 0; index < scenario.objects.size(); ++index) {
        if (const Result<void> applied = scenery.apply(scenario.objects[index]); !applied) {
            return fail("objects[{}]: {}", index, applied.error().message);
        }
    }
    if (const Result<void> bearable = check_workload(*map, objects, scenario); !bearable) {
        return fail(bearable.error());
    }
    for (Object& object : objects) {
        object.removed = object.removed || std::ranges::find(without, object.object_class) != without.end();
    }
    staged.warnings.insert(staged.warnings.end(), staged.unreadable.begin(), staged.unreadable.end());
    warn_of_unknown_types(objects, staged.warnings);
    warn_of_missing_textures(objects, staged.warnings);
    warn_of_holes(*map, objects, staged.warnings);
    LayerContents contents{.objects = std::move(objects)};
    contents.unpainted = rebuild_ground(*map, contents.objects);
    contents.terrain = painted_terrain(contents.unpainted, scenario, staged.warnings);
    if (similar != nullptr && &similar->map() == map.get() && similar->rules().name == scenario.rules) {
        staged.layer = std::make_shared<const StaticLayer>(*similar, contents);
    } else {
        staged.layer = std::make_shared<const StaticLayer>(map, std::move(contents), rule_set(scenario.rules));
    }
    return staged;
}

Result<Object> make_placeable(const Catalogue& catalogue, const std::string& type, WorldPoint at, double facing) {
    std::optional<Object> object = catalogue.destructable(type) != nullptr ? make_scenery(catalogue, type, at, facing)
                                                                           : make_unit(catalogue, type, at, facing);
    if (!object) {
        return fail(R"(no destructable or structure type "{}" in this map; ids are case-sensitive)", type);
    }
    if (object->kind == ObjectKind::unit) {
        return fail(R"("{}" ({}) is a mobile unit, not a destructible or a building)", type, object->name);
    }
    return std::move(*object);
}

} // namespace fairway::warcraft

#include "warcraft/map/object.hpp"

namespace fairway::warcraft {
namespace {

/// Retail 1.27.1. `extent` is the stamp's size in cells along this axis.
double snapped(double position, int extent) {
    const int offset = 32 * (extent / 2 % 2) + 16 * (extent % 2);
    return std::trunc(position / 64) * 64 + (position < 0 ? -offset : offset);
}

} // namespace

std::optional<Stamp> Object::stamp(const GridFrame& frame) const {
    return texture().pixels ? std::optional(Stamp(texture().pixels, frame.cell_at(at), facing)) : std::nullopt;
}

bool Object::is_platform() const {
    return is_bridge() &&
           (object_class != ObjectClass::bridge || count_cells(living_texture.pixels->values(), nowalk) == 0);
}

std::string Object::label() const {
    return fmt::format("{} at {}", name, describe_point(at));
}

std::optional<Object> make_scenery(const Catalogue& catalogue, const std::string& type_id, WorldPoint at,
                                   double facing) {
    if (const DestructableType* type = catalogue.destructable(type_id)) {
        return Object{.type = type_id,
                      .name = type->name,
                      .object_class = type->object_class,
                      .at = at,
                      .facing = type->fixed_facing.value_or(facing),
                      .walkable = type->walkable,
                      .living_texture = type->texture,
                      .death_texture = type->death_texture};
    }
    if (const DoodadType* type = catalogue.doodad(type_id)) {
        return Object{.type = type_id,
                      .name = type->name,
                      .kind = ObjectKind::doodad,
                      .at = at,
                      .facing = facing,
                      .living_texture = type->texture,
                      .death_texture = type->texture};
    }
    return std::nullopt;
}

std::optional<Object> make_unit(const Catalogue& catalogue, const std::string& type_id, WorldPoint at, double facing) {
    if (type_id == "sloc") {
        return Object{.type = type_id, .name = "Start Location", .kind = ObjectKind::start_location, .at = at};
    }
    const UnitType* type = catalogue.unit(type_id);
    if (type == nullptr) {
        return std::nullopt;
    }
    Object object{.type = type_id,
                  .name = type->name,
                  .kind = ObjectKind::unit,
                  .at = at,
                  .facing = facing,
                  .radius = type->radius};
    if (type->structure) {
        object.kind = ObjectKind::structure;
        object.object_class = ObjectClass::structure;
        object.facing = unturned_facing;
        object.living_texture = type->texture;
    }
    if (type->abilities.gate_size) {
        object.gate = WayGate{.entry = WorldRect::around(at, *type->abilities.gate_size * 0.5)};
    }
    return object;
}

Object make_unknown(std::string_view type_id, WorldPoint at, double facing) {
    return {.type = one_line(type_id),
            .name = "Unknown type " + one_line(type_id),
            .kind = ObjectKind::unknown,
            .at = at,
            .facing = facing};
}

WorldPoint snapped_position(const Object& object) {
    const std::optional<Stamp> stamp = object.stamp({});
    return stamp ? WorldPoint{snapped(object.at.x, stamp->cells().width), snapped(object.at.y, stamp->cells().height)}
                 : object.at;
}

std::string_view footprint_state_of(const Object& object) {
    if (object.texture().guessed) {
        return "a guess";
    }
    return object.kind == ObjectKind::unknown || object.texture().is_stock ? "not known" : "missing";
}

std::string script_origin_of(const Object& object) {
    std::vector<std::string> actions;
    for (const ScriptAction* action : {object.made_by.get(), object.changed_by.get()}) {
        if (action != nullptr) {
            actions.push_back(describe_action(*action));
        }
    }
    return joined(actions, ", and ") + (object.random && !actions.empty() ? ", and chance decides it" : "");
}

std::string describe_point(WorldPoint point) {
    return fmt::format("({}, {})", std::lround(point.x), std::lround(point.y));
}

} // namespace fairway::warcraft

#pragma once

#include "base/names.hpp"
#include "base/shared_list.hpp"
#include "grid/stamp.hpp"
#include "warcraft/catalogue/catalogue.hpp"
#include "warcraft/script/script_report.hpp"

namespace fairway::warcraft {

enum class ObjectKind : std::uint8_t {
    doodad, ///< The editor has baked it into the terrain layer, so it is never stamped.
    destructable,
    structure,
    unit, ///< A mobile unit placed in the map.
    start_location,
    unknown, ///< Of a type that no table has. It blocks nothing here, though it may in the game.
};

inline constexpr Names<ObjectKind, 6> object_kind_names{
    {"doodad", "destructable", "structure", "unit", "start", "unknown"}};

struct WayGate {
    WorldRect entry;
    std::optional<WorldPoint> destination;
    bool switched_on = true;
    bool lost_its_region = false; ///< The map names an editor Region as the destination, but has no such Region.

    bool operator==(const WayGate&) const = default;

    bool is_active() const { return switched_on && destination; }
};

/// Something that stands on the map, from its files or from a scenario.
struct Object {
    std::string id;
    std::string type;
    std::string name;
    ObjectKind kind = ObjectKind::destructable;
    ObjectClass object_class = ObjectClass::decoration;
    WorldPoint at;
    double z = 0;
    double facing = unturned_facing; ///< Degrees; for a destructable or structure, the one that turns its texture.
    double radius = 0;               ///< The type's collision size.
    int owner = -1;                  ///< A player's number, or -1 for nobody's.
    int gold = 0;                    ///< For a gold mine that the editor placed. It is 0 if that is not known.
    bool keeps_to_camp = false;      ///< A creep that attacks only those who come close.
    bool walkable = false;
    bool dead = false;
    bool removed = false; ///< Left out of the layer, but remembered so that it can be put back.
    /// Removed as if it were deleted in the editor, which also closes the hole that a walkable object has in the grid.
    bool deleted = false;
    bool recovered = false; ///< It is not in the editor's files. The script makes it, or has a literal call for it.
    bool random = false;    ///< The script leaves it otherwise under other random numbers.
    std::optional<std::size_t> record; ///< Its index in `war3map.doo`, if that is where it comes from.
    std::optional<double> speed;       ///< World units a second, if the script has set it.
    // Both are null unless the script was run.
    std::shared_ptr<const ScriptAction> made_by;
    std::shared_ptr<const ScriptAction> changed_by;
    TextureRef living_texture;
    TextureRef death_texture;
    std::optional<WayGate> gate;

    bool operator==(const Object&) const = default;

    /// Destroys or restores it. Restoring also brings back an object that was left out.
    void set_dead(bool is_dead) {
        dead = is_dead;
        removed = removed && is_dead;
    }

    const TextureRef& texture() const { return dead ? death_texture : living_texture; }

    /// Whether its texture, if it has one, belongs in the static layer.
    bool is_stamped() const { return !removed && (kind == ObjectKind::destructable || kind == ObjectKind::structure); }
    /// True for any living, walkable object that has a texture, so platforms count too.
    bool is_bridge() const { return is_stamped() && walkable && !dead && living_texture.pixels; }
    /// A walkable object that is not targeted as a bridge, or that has no rails.
    bool is_platform() const;
    bool is_standing() const { return !removed && !dead; }
    bool is_active_gate() const { return is_standing() && gate && gate->is_active(); }
    /// Whether the object's footprint is guessed or missing, which makes answers near it approximate.
    bool is_guessed() const { return kind == ObjectKind::unknown ? !removed : is_stamped() && texture().is_guessed(); }

    /// The object's current texture placed on the grid, whether or not the static layer includes it.
    std::optional<Stamp> stamp(const GridFrame& frame) const;
    /// "Long Wooden Bridge at (-2048, 736)".
    std::string label() const;
};

using ObjectList = SharedList<Object>;

/// The position of an object in its layer's list. It stays the same when objects are destroyed or restored.
using ObjectIndex = std::size_t;

/// An object of the type `type_id`, or nothing if the catalogue has no such type. `facing` is the placed angle.
std::optional<Object> make_scenery(const Catalogue& catalogue, const std::string& type_id, WorldPoint at,
                                   double facing);
std::optional<Object> make_unit(const Catalogue& catalogue, const std::string& type_id, WorldPoint at, double facing);

/// An object of a type that no table has.
Object make_unknown(std::string_view type_id, WorldPoint at, double facing);

/// Where the editor would put `object`, so that its texture lines up with the cells.
WorldPoint snapped_position(const Object& object);

/// "made by the script at 2 s, in MakePorts, line 12"; empty for an object that the script has not touched.
std::string script_origin_of(const Object& object);

/// "(-2048, 736)".
std::string describe_point(WorldPoint point);

/// For an object that `is_guessed`, what its footprint is: "a guess", "missing" or "not known".
std::string_view footprint_state_of(const Object& object);

} // namespace fairway::warcraft

#pragma once

#include "warcraft/layer/bridge_table.hpp"
#include "warcraft/layer/under_rules.hpp"

namespace fairway::retail {
class Hierarchy;
} // namespace fairway::retail

namespace fairway::routing {
class RouteIndex;
} // namespace fairway::routing

namespace fairway::warcraft {

struct NavGrid;
class StaticLayer;
using LayerPointer = std::shared_ptr<const StaticLayer>;

/// What a layer is made from, before the rules have had their say.
struct LayerContents {
    FlagGrid unpainted; ///< The map's own grid, or the result of `rebuild_ground`.
    FlagGrid terrain;   ///< `unpainted`, with the scenario's paint.
    ObjectList objects;
};

/// Terrain plus the textures of destructables and structures. A layer never changes: an edit, an undo or a fallen
/// bridge makes another, which shares with this one all that stays the same. Safe to share between threads, and always
/// held by a `LayerPointer`.
class StaticLayer : public std::enable_shared_from_this<StaticLayer> {
public:
    StaticLayer(std::shared_ptr<const Map> map, LayerContents contents, const RuleSet& rules = contract_rules);
    /// The same result as the other constructor gives on the map and rules of `parent`. Only the areas in which
    /// `contents` differs from those of `parent` are stamped again.
    StaticLayer(const StaticLayer& parent, const LayerContents& contents);
    ~StaticLayer();
    StaticLayer& operator=(const StaticLayer&) = delete;

    /// This layer with one object destroyed or restored.
    LayerPointer with_object(ObjectIndex object, bool dead) const;
    /// This layer's terrain, with other objects on it.
    LayerPointer with_objects(ObjectList objects) const;
    /// A copy of this layer in which each object for which `leaves` is true is deleted.
    LayerPointer without(const std::function<bool(ObjectIndex)>& leaves) const;
    /// This layer with `channels` cleared on `cells` of its terrain.
    LayerPointer with_cleared(std::span<const Cell> cells, Channels channels) const;
    /// This layer with `channels` painted on `cells` of its terrain.
    LayerPointer with_painted(std::span<const Cell> cells, Channels channels) const;

    const RuleSet& rules() const { return rules_; }
    const Map& map() const { return *map_; }
    const GridFrame& frame() const { return map_->frame; }
    const FlagGrid& terrain() const { return terrain_; }
    /// The terrain without the scenario's paint.
    const FlagGrid& unpainted() const { return contents_.unpainted; }
    /// The channels that paint has set or cleared in `cell`, which must be on the grid.
    Channels painted(Cell cell) const {
        const Channels changed{static_cast<std::uint8_t>(contents_.terrain[cell].bits ^ unpainted()[cell].bits)};
        return cleared_with(rules_, changed);
    }
    const FlagGrid& grid() const { return grid_; }

    const ObjectList& objects() const { return contents_.objects; }
    std::optional<ObjectIndex> find_object(std::string_view id) const;
    /// The cells under an object's present texture, whether or not it is stamped. They may reach off the grid.
    const CellRect& cells_under(ObjectIndex object) const { return cells_under_[object]; }
    /// In order, the objects for which `cells_under` overlaps `area`.
    std::vector<ObjectIndex> objects_in(const CellRect& area) const;
    /// In order.
    const std::vector<ObjectIndex>& active_gates() const { return active_gates_; }

    const BridgeTable& bridges() const { return bridges_; }

    bool has_guessed_objects() const { return !guessed_footprints_.empty(); }
    /// The objects whose footprint is guessed or missing, and the deleted ones whose ground is an estimate, if their
    /// area enters or touches any of `areas`.
    std::vector<ObjectIndex> guessed_objects_in(std::span<const CellRect> areas) const;

    // The rest is built on first use, and kept in the map's cache for as long as that has room.

    /// The nodes and way gate links of one mask and footprint.
    std::shared_ptr<const NavGrid> nav_grid(const MovePolicy& policy) const;
    /// The hub labels over those nodes. It is null if they would pass their budget, or have more than `most_corners`.
    std::shared_ptr<const routing::RouteIndex> route_index(const MovePolicy& policy, std::uint16_t most_corners) const;
    /// The result of `bare_ground`.
    std::shared_ptr<const FlagGrid> bare() const;
    /// This layer as the retail rules make it. That is the layer itself if it has those rules.
    LayerPointer under_retail_rules() const;
    /// What the game's coarse search sees of that layer for a mover of `type`.
    std::shared_ptr<const retail::Hierarchy> hierarchy(MoveType type, bool with_gates) const;

    /// Its memory if it shared nothing, roughly.
    std::size_t bytes() const;

private:
    struct GuessedFootprint {
        ObjectIndex object = 0;
        CellRect area;
    };

    StaticLayer(const StaticLayer&) = default;

    LayerPointer with(const LayerContents& contents) const;
    void list_objects(std::span<const ObjectIndex> changed);
    void stamp(std::span<const CellRect> areas);
    void stamp_area(const CellRect& area);
    retail::Hierarchy make_hierarchy(Channels blocking, bool with_gates) const;

    std::shared_ptr<const Map> map_;
    RuleSet rules_;
    LayerContents contents_; ///< Its objects, unlike its terrain, have been adapted to the rules.
    FlagGrid terrain_;
    FlagGrid grid_;
    SharedList<CellRect> cells_under_; ///< By object.
    BridgeTable bridges_;
    std::vector<ObjectIndex> active_gates_;
    std::vector<GuessedFootprint> guessed_footprints_; ///< In the order of their objects.
};

/// Blocks of the grid outside which two layers of one map have the same terrain, flags, objects and bridges. If there
/// would be very many, it is one block for the whole grid.
std::vector<CellRect> changed_areas(const StaticLayer& before, const StaticLayer& after);

} // namespace fairway::warcraft

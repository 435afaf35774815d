#include "warcraft/analysis/diff/map_diff.hpp"

#include "base/text.hpp"
#include "warcraft/analysis/roles.hpp"
#include "warcraft/catalogue/mover.hpp"
#include "warcraft/map/named_regions.hpp"

#include <map>

namespace fairway::analysis {
namespace {

constexpr std::size_t most_places = 256;
constexpr std::size_t most_areas_weighed = 64;
constexpr double nearby_range = 12 * tile_side;
constexpr double naming_range = 32 * tile_side; ///< To one of the map's regions.

/// The nodes that one region of the old version and one of the new have in common.
struct Place {
    routing::RegionId before = 0;
    routing::RegionId after = 0;
    std::size_t nodes = 0;
    std::vector<CellRect> runs; ///< In the new version's cells.

    Cell nearest_to(Cell cell) const {
        return std::ranges::min(runs, {},
                                [&](const CellRect& run) { return squared_distance(run.nearest(cell), cell); })
            .nearest(cell);
    }
};

/// Two versions, each as a mover of one type and width sees it.
class Views {
public:
    Views(const StaticLayer& before, const MovePolicy& old_policy, const StaticLayer& after, const MovePolicy& policy)
        : shift_(alignment_of(before, after)), before_(before.nav_grid(old_policy)), after_(after.nav_grid(policy)) {
        find_places();
        // Ignore tiny places, such as a nook between two trees, and the pockets that decks make for ships.
        const std::size_t least = std::min<std::size_t>(32, after.grid().size().area() / 400);
        const auto is_on_deck = [&](const CellRect& run) {
            return after.bridges().at(run.south_west()) != nullptr ||
                   before.bridges().at(run.south_west() + shift_) != nullptr;
        };
        std::erase_if(places_, [&](const Place& place) {
            return place.nodes < least ||
                   (policy.type == MoveType::floating && std::ranges::all_of(place.runs, is_on_deck));
        });
        std::ranges::stable_sort(places_, std::greater{}, &Place::nodes);
        places_.resize(std::min(places_.size(), most_places));
        for (const Place& place : places_) {
            const Cell node = place.runs.front().south_west();
            reaches_.emplace_back(routing::Reach(before_->nodes, node + shift_, before_->links),
                                  routing::Reach(after_->nodes, node, after_->links));
        }
    }

    const std::vector<Place>& places() const { return places_; }
    bool was_open(std::size_t from, std::size_t to) const { return reaches_[from].first.includes(places_[to].before); }
    bool is_open(std::size_t from, std::size_t to) const { return reaches_[from].second.includes(places_[to].after); }
    bool changed(std::size_t from, std::size_t to, bool gained) const {
        return is_open(from, to) == gained && was_open(from, to) != gained;
    }
    /// Whether two places reach each other in both versions, so that any change to one is also a change to the other.
    bool are_one(std::size_t a, std::size_t b) const {
        return was_open(a, b) && was_open(b, a) && is_open(a, b) && is_open(b, a);
    }

    bool lies_in(WorldPoint point, std::size_t place) const {
        const Cell node = after_->frame.cell_at(point);
        return after_->nodes.is_legal(node) && before_->nodes.is_legal(node + shift_) &&
               reaches_[place].first.includes(node + shift_) && reaches_[place].second.includes(node);
    }

private:
    void find_places() {
        const routing::Regions& then = before_->nodes.regions();
        const routing::Regions& now = after_->nodes.regions();
        std::map<std::pair<routing::RegionId, routing::RegionId>, Place> found;
        for (int y = std::max(0, -shift_.y); y < std::min(now.rows(), then.rows() - shift_.y); ++y) {
            const std::span<const routing::Regions::Run> old_runs = then.runs_in_row(y + shift_.y);
            const std::span<const routing::Regions::Run> new_runs = now.runs_in_row(y);
            auto a = old_runs.begin();
            auto b = new_runs.begin();
            while (a != old_runs.end() && b != new_runs.end()) {
                const CellRect run = CellRect::spanning({std::max(a->first - shift_.x, b->first), y},
                                                        {std::min(a->last - shift_.x, b->last), y});
                if (!run.empty()) {
                    const std::pair regions(then.of(*a), now.of(*b));
                    Place& place = found.try_emplace(regions, Place{regions.first, regions.second}).first->second;
                    place.nodes += run.width;
                    place.runs.push_back(run);
                }
                if (a->last - shift_.x < b->last) {
                    ++a;
                } else {
                    ++b;
                }
            }
        }
        std::ranges::transform(found, std::back_inserter(places_), [](auto& entry) { return std::move(entry.second); });
    }

    CellStep shift_;
    std::shared_ptr<const NavGrid> before_;
    std::shared_ptr<const NavGrid> after_;
    std::vector<Place> places_;                                      ///< The largest first.
    std::vector<std::pair<routing::Reach, routing::Reach>> reaches_; ///< From each place, before and after.
};

struct Change {
    std::size_t from = 0;
    std::size_t to = 0;
    bool gained = false;
};

/// Each place is compared with larger places only. When a sea splits into three, it is enough to report that the two
/// smaller parts are cut off from the largest.
std::vector<Change> changes_in(const Views& views) {
    std::vector<Change> changes;
    std::vector<std::size_t> larger;
    for (std::size_t place = 0; place < views.places().size(); ++place) {
        if (std::ranges::any_of(larger, [&](std::size_t other) { return views.are_one(place, other); })) {
            continue;
        }
        for (const bool gained : {false, true}) {
            const auto other = std::ranges::find_if(larger, [&](std::size_t one) {
                return views.changed(one, place, gained) || views.changed(place, one, gained);
            });
            if (other != larger.end()) {
                changes.push_back(views.changed(*other, place, gained) ? Change{*other, place, gained}
                                                                       : Change{place, *other, gained});
            }
        }
        larger.push_back(place);
    }
    return changes;
}

/// A node of each place, where both come nearest to one changed area.
std::pair<Cell, Cell> telling_nodes(const Place& from, const Place& to, std::span<const CellRect> areas) {
    std::pair best(from.runs[from.runs.size() / 2].south_west(), to.runs[to.runs.size() / 2].south_west());
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const CellRect& area : areas.first(std::min(areas.size(), most_areas_weighed))) {
        const Cell middle{area.x + area.width / 2, area.y + area.height / 2};
        const std::pair nodes(from.nearest_to(middle), to.nearest_to(middle));
        const std::int64_t apart = squared_distance(nodes.first, area.nearest(nodes.first)) +
                                   squared_distance(nodes.second, area.nearest(nodes.second));
        if (apart < least) {
            least = apart;
            best = nodes;
        }
    }
    return best;
}

/// "England" after one of the map's regions, or else "the northern water at (96, 512)", or "the western area by Gold
/// Mine, at (96, 512)".
std::string name_place(const StaticLayer& layer, const MovePolicy& policy, WorldPoint point, WorldPoint other) {
    const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(policy);
    const auto region_at = [&](WorldPoint at) { return nav_grid->nodes.regions().at(layer.frame().cell_at(at)); };
    const warcraft::EditorRegion* named = nullptr;
    const auto away_from = [&](const warcraft::EditorRegion& region, WorldPoint from) {
        return distance(region.area.nearest(from), from);
    };
    for (const warcraft::EditorRegion& region : layer.map().regions) {
        const bool is_nearer = named != nullptr ? away_from(region, point) < away_from(*named, point)
                                                : away_from(region, point) < naming_range;
        if (is_nearer && names_a_place(layer.map(), region) &&
            distance(region.area.centre(), point) < distance(region.area.centre(), other) &&
            region_at(nav_grid->place(region.area.centre()).value_or(other)) == region_at(point)) {
            named = &region;
        }
    }
    if (named != nullptr && std::ranges::count(layer.map().regions, named->name, &warcraft::EditorRegion::name) == 1) {
        return named->name;
    }
    const Object* nearby = nullptr;
    for (const Object& object : layer.objects()) {
        const double away = distance(object.at, point);
        if (object.is_standing() &&
            (object.kind == ObjectKind::structure || object.kind == ObjectKind::start_location) &&
            away < distance(object.at, other) &&
            away < (nearby != nullptr ? distance(nearby->at, point) : nearby_range) &&
            region_at(nav_grid->place(object.at).value_or(other)) == region_at(point)) {
            nearby = &object;
        }
    }
    const char* element = policy.type == MoveType::floating ? "water" : "area";
    const WorldVector offset = point - other;
    const char* across = offset.x > 0 ? "east" : "west";
    const char* along = offset.y > 0 ? "north" : "south";
    return fmt::format("the {}ern {}{} {}", std::abs(offset.x) > std::abs(offset.y) ? across : along, element,
                       nearby != nullptr ? " by " + short_name(*nearby) + ", at" : " at",
                       warcraft::describe_point(point));
}

std::string describe(const StaticLayer& layer, const Connection& connection) {
    const MovePolicy& policy = connection.query.policy;
    const int widest = policy.footprint.side;
    std::string who = fmt::format("{}s", warcraft::noun_for(policy.type));
    if (connection.narrowest > 1) {
        who += fmt::format(" of collision size {} {}", connection.least_radius(),
                           widest < warcraft::widest_retail_side ? fmt::format("to {:g}", policy.radius) : "or more");
    } else if (widest < warcraft::widest_retail_side) {
        who += fmt::format(" under collision size {:g}", policy.radius + 1);
    }
    const WorldPoint from = connection.query.from;
    const WorldPoint to = std::get<WorldPoint>(connection.query.to);
    return fmt::format("{} can {} get from {} to {}.", capitalised(who), connection.gained ? "now" : "no longer",
                       name_place(layer, policy, from, to), name_place(layer, policy, to, from));
}

void add_connections(const StaticLayer& before, const StaticLayer& after, const MovePolicy& policy,
                     std::span<const CellRect> areas, std::vector<Connection>& connections) {
    const Views views(before, policy, after, policy);
    for (const Change& change : changes_in(views)) {
        const auto is_the_same = [&](const Connection& wider) {
            const WorldPoint a = wider.query.from;
            const WorldPoint b = std::get<WorldPoint>(wider.query.to);
            return wider.query.policy.type == policy.type && wider.gained == change.gained &&
                   wider.narrowest == policy.footprint.side + 1 &&
                   ((views.lies_in(a, change.from) && views.lies_in(b, change.to)) ||
                    (views.lies_in(b, change.from) && views.lies_in(a, change.to)));
        };
        if (const auto wider = std::ranges::find_if(connections, is_the_same); wider != connections.end()) {
            --wider->narrowest;
            continue;
        }
        const auto [from, to] = telling_nodes(views.places()[change.from], views.places()[change.to], areas);
        connections.push_back(
            {change.gained, policy.footprint.side, {policy, after.frame().centre(from), after.frame().centre(to)}});
    }
}

} // namespace

std::vector<Connection> diff_policies(const StaticLayer& layer, const MovePolicy& before, const MovePolicy& after) {
    const Views views(layer, before, layer, after);
    std::vector<Connection> connections;
    for (const Change& change : changes_in(views)) {
        // No area has changed, so the passage at fault is most likely where the two places come nearest.
        const Place& from = views.places()[change.from];
        const Place& to = views.places()[change.to];
        const Cell start = from.nearest_to(to.nearest_to(from.nearest_to(to.runs[to.runs.size() / 2].south_west())));
        const WorldPoint a = layer.frame().centre(start);
        const WorldPoint b = layer.frame().centre(to.nearest_to(start));
        connections.push_back({change.gained,
                               after.footprint.side,
                               {after, a, b},
                               fmt::format("can {} get from {} to {}", change.gained ? "now" : "no longer",
                                           name_place(layer, after, a, b), name_place(layer, after, b, a))});
    }
    return connections;
}

std::vector<Connection> diff_connections(const StaticLayer& before, const StaticLayer& after,
                                         std::span<const CellRect> areas) {
    std::vector<Connection> connections;
    for (const MoveType type : {MoveType::foot, MoveType::floating, MoveType::amph, MoveType::fly}) {
        for (int width = warcraft::widest_retail_side; width > 0; --width) {
            add_connections(before, after,
                            warcraft::policy_for(type, warcraft::largest_radius_of_width(width), {}, before.rules()),
                            areas, connections);
        }
    }
    for (Connection& connection : connections) {
        connection.text = describe(after, connection);
    }
    return connections;
}

} // namespace fairway::analysis

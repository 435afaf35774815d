#include "warcraft/analysis/landmarks.hpp"

#include "warcraft/analysis/camps.hpp"
#include "warcraft/analysis/roles.hpp"
#include "warcraft/map/named_regions.hpp"

namespace fairway::analysis {
namespace {

/// No field of a type says that it is a gate, so its name must.
bool is_gate(const Object& object) {
    return object.kind == ObjectKind::destructable && !object.removed && !object.walkable &&
           (contains_ignoring_case(object.name, "gate") || contains_ignoring_case(object.name, "door"));
}

std::string folded_name(std::string_view name) {
    std::string folded = lower_case(trimmed(name));
    std::ranges::replace(folded, '_', ' ');
    return folded;
}

/// Whether the object has a name of its own, and not just that of its type.
bool is_named(const StaticLayer& layer, const Object& object) {
    const warcraft::UnitType* type = layer.map().catalogue.unit(object.type);
    return object.kind == ObjectKind::start_location || (type != nullptr && type->name != object.name);
}

std::string name_of_place(const StaticLayer& layer, WorldPoint point) {
    if (const warcraft::EditorRegion* region = region_at(layer.map(), point)) {
        return region->name;
    }
    std::string name;
    double nearest = 4 * tile_side;
    for (const Object& object : layer.objects()) {
        if (distance(object.at, point) < nearest && object.is_standing() && is_named(layer, object)) {
            nearest = distance(object.at, point);
            name = short_name(object);
        }
    }
    return name;
}

} // namespace

std::vector<Landmark> landmarks_of(const StaticLayer& layer) {
    std::vector<Landmark> landmarks;
    for (const auto& [role, kind] : {std::pair(Role::start, LandmarkKind::start),
                                     {Role::mine, LandmarkKind::mine},
                                     {Role::shop, LandmarkKind::shop},
                                     {Role::port, LandmarkKind::port}}) {
        for (const ObjectIndex index : objects_with(layer, role)) {
            const Object& object = layer.objects()[index];
            const int gold = role == Role::mine ? object.gold : 0;
            landmarks.push_back({kind, index, object.at, short_name(object),
                                 role == Role::start ? std::clamp(object.owner, -1, layer.map().players) + 1 : gold});
        }
    }
    for (ObjectIndex index = 0; index < layer.objects().size(); ++index) {
        if (const Object& object = layer.objects()[index]; is_gate(object)) {
            landmarks.push_back({LandmarkKind::gate, index, object.at, object.name});
        }
    }
    for (const Camp& camp : find_camps(layer)) {
        landmarks.push_back({LandmarkKind::camp, camp.creeps.front(), camp.at,
                             "Creep camp: " + describe_creeps(layer, camp), camp.level});
    }
    return landmarks;
}

std::vector<FoundPlace> search_places(const StaticLayer& layer, std::string_view typed, std::size_t most) {
    if (const std::vector<double> numbers = parse_numbers(typed);
        numbers.size() == 2 && is_within_limits({numbers[0], numbers[1]})) {
        const WorldPoint point{numbers[0], numbers[1]};
        return {{describe_place(layer.map(), point),
                 layer.map().bounds().contains(point) ? "Position" : "Off the map",
                 {point, point}}};
    }
    std::vector<FoundPlace> found;
    const auto offer = [&](std::string_view kind, const std::string& name, const WorldRect& area,
                           const std::string& id) {
        if (found.size() < most && contains_all_words(fmt::format("{} {} {}", name, kind, id), typed)) {
            found.push_back({name, fmt::format("{} at {}", kind, warcraft::describe_point(area.centre())), area, id});
        }
    };
    for (const warcraft::EditorRegion& region : layer.map().regions) {
        offer("Region", region.name, region.area, "");
    }
    constexpr Names<LandmarkKind, 6> kinds{{"Start", "Mine", "Shop", "Port", "Gate", "Camp"}};
    std::set<ObjectIndex> offered;
    for (const Landmark& landmark : landmarks_of(layer)) {
        const Object& object = layer.objects()[landmark.object];
        offer(fmt::format("{} ({})", kinds[landmark.kind], object.type), landmark.name, {landmark.at, landmark.at},
              object.id);
        offered.insert(landmark.object);
    }
    for (ObjectIndex index = 0; index < layer.objects().size() && found.size() < most; ++index) {
        if (const Object& object = layer.objects()[index]; !object.removed && !offered.contains(index)) {
            offer(fmt::format("Object ({})", object.type), object.name, {object.at, object.at}, object.id);
        }
    }
    return found;
}

Result<WorldPoint> point_named(const StaticLayer& layer, std::string_view name) {
    std::vector<WorldPoint> points;
    const std::string wanted = folded_name(name);
    for (const warcraft::EditorRegion& region : layer.map().regions) {
        if (folded_name(region.name) == wanted) {
            points.push_back(region.area.centre());
        }
    }
    const bool is_region = !points.empty();
    for (const Object& object : layer.objects()) {
        if (!is_region && !object.removed && (folded_name(short_name(object)) == wanted || object.id == name)) {
            points.push_back(object.at);
        }
    }
    if (points.empty()) {
        return fail(R"(no region or object is named "{}"; "fairway info --regions" lists the regions)", name);
    }
    if (points.size() > 1) {
        return fail(R"("{}" names {}, such as {} and {}; give a position)", name, counted(points.size(), "place"),
                    warcraft::describe_point(points[0]), warcraft::describe_point(points[1]));
    }
    return points.front();
}

std::string name_journey(const StaticLayer& layer, WorldPoint from, WorldPoint to) {
    const std::string start = name_of_place(layer, from);
    const std::string goal = name_of_place(layer, to);
    if (start.empty() && goal.empty()) {
        return {};
    }
    return fmt::format("from {} to {}", start.empty() ? warcraft::describe_point(from) : start,
                       goal.empty() ? warcraft::describe_point(to) : goal);
}

} // namespace fairway::analysis

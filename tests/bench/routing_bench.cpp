#include "base/files.hpp"
#include "bench/baseline.hpp"
#include "bench/harness.hpp"
#include "routing/index/route_index.hpp"
#include "scenario/scenario.hpp"
#include "warcraft/formats/moving_ai.hpp"
#include "warcraft/routes/route.hpp"

#include <benchmark/benchmark.h>

#include <random>

namespace fairway::bench {
namespace {

using namespace routing;

constexpr StepCosts octile{2378, 3363, 1};

struct Trip {
    Cell start;
    Cell goal;
};

/// One map as one mover sees it, with the queries that both contestants answer.
struct Ground {
    Ground(const std::string& location, const warcraft::MovePolicy& mover)
        : layer(open_layer(location)), policy(mover), nav_grid(layer->nav_grid(mover)),
          costs(layer->map().is_benchmark ? octile : warcraft::retail_costs.steps), baseline(nav_grid->nodes, costs) {
        if (layer->map().is_benchmark) {
            take_listed_trips(location + ".scen");
        } else {
            draw_trips();
        }
    }

    const NodeMap& nodes() const { return nav_grid->nodes; }
    Query query(const Trip& trip) const { return {trip.start, {trip.goal}, costs, nav_grid->links}; }

    /// An even sample of those with open ends. The files list them by length, so every length has its share.
    void take_listed_trips(const std::string& file) {
        const auto listed = warcraft::parse_moving_ai_queries(as_text(read_file(file).value()), nodes().size()).value();
        const std::size_t stride = listed.size() / (listed.size() > 1500 ? 100 : 300);
        for (std::size_t index = stride / 2; index < listed.size(); index += stride) {
            if (nodes().is_legal(listed[index].start) && nodes().is_legal(listed[index].goal)) {
                trips.push_back({listed[index].start, listed[index].goal});
            }
        }
    }

    /// Seeded pairs of nodes that share a region, since the baseline has no way gates.
    void draw_trips() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run must time the same trips.
        const auto any_cell = [&] {
            return Cell{static_cast<int>(random() % nodes().size().width),
                        static_cast<int>(random() % nodes().size().height)};
        };
        while (trips.size() < 40) {
            const Trip trip{any_cell(), any_cell()};
            if (nodes().is_legal(trip.start) && nodes().regions().at(trip.start) == nodes().regions().at(trip.goal)) {
                trips.push_back(trip);
            }
        }
    }

    warcraft::LayerPointer layer;
    warcraft::MovePolicy policy;
    std::shared_ptr<const warcraft::NavGrid> nav_grid;
    StepCosts costs;
    Baseline baseline;
    std::vector<Trip> trips;
    bool checked = false;
    std::unique_ptr<const RouteIndex> labels; ///< Built on first use.
};

template <typename Work>
Round for_each_trip(std::vector<Trip> trips, Work work) {
    return [trips = std::move(trips), work = std::move(work)]() mutable {
        for (const Trip& trip : trips) {
            benchmark::DoNotOptimize(work(trip));
        }
        return trips.size();
    };
}

std::vector<Trip> a_few(const Ground& ground) {
    return {ground.trips[ground.trips.size() / 4], ground.trips[ground.trips.size() / 2], ground.trips.back()};
}

Round baseline_routes(Ground& ground) {
    return for_each_trip(ground.trips, [&](const Trip& trip) { return ground.baseline.route(trip.start, trip.goal); });
}

Round baseline_fields(Ground& ground) {
    return for_each_trip(a_few(ground), [&](const Trip& trip) {
        ground.baseline.fill_field(trip.start);
        return 0;
    });
}

Round routes(Ground& ground) {
    for (const Trip& trip : std::exchange(ground.checked, true) ? std::vector<Trip>{} : ground.trips) {
        const Cost walking = find_path(ground.nodes(), {trip.start, {trip.goal}, ground.costs}).cost;
        require(walking == ground.baseline.route(trip.start, trip.goal), "a route's cost differs from the baseline's");
        require(find_path(ground.nodes(), ground.query(trip)).cost <= walking, "way gates made a route longer");
    }
    return for_each_trip(ground.trips, [&](const Trip& trip) { return find_path(ground.nodes(), ground.query(trip)); });
}

Round prepared_routes(Ground& ground) {
    if (!ground.labels) {
        ground.labels = RouteIndex::build(ground.nodes(), ground.costs, ground.nav_grid->links);
        require(ground.labels != nullptr, "a map has no index");
        for (const Trip& trip : ground.trips) {
            require(ground.labels->find_path(ground.query(trip)).cost ==
                        find_path(ground.nodes(), ground.query(trip)).cost,
                    "a prepared route's cost differs from an unprepared one's");
        }
    }
    return [&ground] {
        for (const Trip& trip : ground.trips) {
            benchmark::DoNotOptimize(ground.labels->find_path(ground.query(trip)));
        }
        return ground.trips.size();
    };
}

Round indexing(Ground& ground) {
    return [&ground] {
        const auto index = RouteIndex::build(ground.nodes(), ground.costs, ground.nav_grid->links);
        const auto cells = static_cast<double>(ground.nodes().size().area());
        note_figure("bytes a cell", index ? static_cast<double>(index->bytes()) / cells : 0);
        return std::size_t{1};
    };
}

Round cursor_routes(Ground& ground) {
    const auto field = std::make_shared<const DistanceField>(ground.nodes(), ground.trips.back().start, ground.costs,
                                                             ground.nav_grid->links);
    std::vector<Trip> trips = ground.trips;
    std::erase_if(trips, [&](const Trip& trip) { return field->at(trip.goal) == DistanceField::unreached; });
    return for_each_trip(trips, [field](const Trip& trip) { return field->path_to(trip.goal); });
}

/// Each goal moves north to the first cell that the start's region lacks.
Round unreachable_goals(Ground& ground) {
    std::vector<Trip> trips = ground.trips;
    for (Trip& trip : trips) {
        while (ground.nodes().regions().at(trip.goal) == ground.nodes().regions().at(trip.start)) {
            ++trip.goal.y;
        }
        trip.goal.y += 3;
    }
    std::erase_if(trips, [&](const Trip& trip) {
        return find_path(ground.nodes(), ground.query(trip)).status != RouteStatus::partial;
    });
    return for_each_trip(trips, [&](const Trip& trip) { return find_path(ground.nodes(), ground.query(trip)); });
}

/// Paints or clears a block halfway along the trip. That makes a new layer, with its own nodes and regions.
Round edits(Ground& ground) {
    return for_each_trip(ground.trips, [&ground](const Trip& trip) {
        const Cell middle{(trip.start.x + trip.goal.x) / 2, (trip.start.y + trip.goal.y) / 2};
        std::vector<Cell> cells;
        for (const Cell cell : CellRect{middle.x, middle.y, 8, 8}.clipped(ground.nodes().size().rect())) {
            cells.push_back(cell);
        }
        const warcraft::LayerPointer edited = ground.nodes().is_legal(middle)
                                                  ? ground.layer->with_painted(cells, nowalk)
                                                  : ground.layer->with_cleared(cells, nowalk);
        return find_path(edited->nav_grid(ground.policy)->nodes, ground.query(trip));
    });
}

Round fields(Ground& ground) {
    const Cell start = ground.trips.back().start;
    const DistanceField field(ground.nodes(), start, ground.costs, {});
    ground.baseline.fill_field(start);
    for (const Cell cell : ground.nodes().size().rect()) {
        const Cost expected = ground.nodes().is_legal(cell) ? ground.baseline.field_at(cell) : -1;
        require(field.at(cell) == (expected < 0 ? DistanceField::unreached : expected),
                "a field differs from the baseline's");
        require((expected >= 0) == (ground.nodes().regions().at(cell) == ground.nodes().regions().at(start)),
                "a region differs from the baseline's");
    }
    return for_each_trip(a_few(ground),
                         [&](const Trip& trip) { return DistanceField(ground.nodes(), trip.start, ground.costs, {}); });
}

Round regions(Ground& ground) {
    return for_each_trip(a_few(ground), [&](const Trip&) { return Regions(ground.nodes().nodes()); });
}

using Work = std::pair<const char*, Round (*)(Ground&)>;

/// Only one ground is in memory at a time, since a map's benchmarks run one after another.
void add_ground(const std::string& name, const std::string& file, const warcraft::MovePolicy& policy,
                std::span<const Work> works) {
    static std::pair<std::string, std::unique_ptr<Ground>> loaded;
    for (const Work& work : works) {
        add_benchmark(fmt::format("{}/{}", work.first, name), [=] {
            if (loaded.first != name) {
                loaded = {name, std::make_unique<Ground>(data_path(file), policy)};
            }
            return work.second(*loaded.second);
        });
    }
}

/// `work` and `baseline` are the first parts of the benchmarks' names.
Pairs pairs_of(const char* baseline, const char* work, const std::vector<std::string>& grounds) {
    Pairs pairs;
    pairs.reserve(grounds.size());
    for (const std::string& ground : grounds) {
        pairs.emplace_back(fmt::format("{}/{}", baseline, ground), fmt::format("{}/{}", work, ground));
    }
    return pairs;
}

void compare(const std::string& title, const char* target, const char* baseline, const char* work,
             const std::vector<std::string>& grounds) {
    add_ratio(title, target, pairs_of(baseline, work, grounds));
}

void compare_index(const char* target, const std::vector<std::string>& grounds) {
    Pairs pairs = pairs_of("D", "index", grounds);
    for (auto& [first, second] : pairs) {
        std::swap(first, second);
    }
    add_ratio("  building its index, against D", target, std::move(pairs));
}

} // namespace

void add_routing_benchmarks() {
    const std::array<Work, 10> works{{{"A", baseline_routes},
                                      {"route", routes},
                                      {"D", baseline_fields},
                                      {"index", indexing},
                                      {"prepared", prepared_routes},
                                      {"cursor", cursor_routes},
                                      {"unreachable", unreachable_goals},
                                      {"edit", edits},
                                      {"field", fields},
                                      {"regions", regions}}};
    const warcraft::MovePolicy walker = warcraft::policy_for(MoveType::foot, 8);

    const std::vector<std::string>& wc3 = warcraft_benchmarks();
    for (const std::string& name : wc3) {
        add_ground(name, fmt::format("maps/movingai/{}.map", name), walker, works);
    }
    compare("Prepared route on the Warcraft benchmark maps", "850 x A, none under 550", "A", "prepared", wc3);
    compare_index("1 at most; 12 bytes a cell", wc3);
    compare("Unprepared route on those maps", "187 x A", "A", "route", wc3);

    for (const auto& [name, target, has_index] : {std::tuple("TheFrozenSea", "80 x A", true),
                                                  {"maze512-8-0", "140 x A", true},
                                                  {"random512-20-0", "2 x A", false}}) {
        add_ground(name, fmt::format("maps/movingai/{}.map", name), walker, std::span(works).first(has_index ? 5 : 4));
        compare(fmt::format("Unprepared route on {}", name), target, "A", "route", {name});
        compare("  prepared", "", "A", "prepared", {name});
        compare_index(has_index ? "" : "it has none", {name});
    }

    std::vector<std::string> real;
    for (const char* file : {"islands.w3x", "riverrun.w3m", "gateway.w3x", "mcfc"}) {
        for (const auto& [type, radius] :
             {std::pair(MoveType::foot, 16), {MoveType::floating, 48}, {MoveType::amph, 32}}) {
            real.push_back(fmt::format("{}/{}", file, scenario::move_type_names[type]));
            add_ground(real.back(), fmt::format("maps/warcraft3/{}", file), warcraft::policy_for(type, radius),
                       std::span(works).first(5));
        }
    }
    compare("Prepared route on real static layers, way gates on", "800 x A", "A", "prepared", real);
    compare_index("5 at most; 16 bytes a cell", real);
    compare("Unprepared route on those layers", "100 x A", "A", "route", real);
    compare("Route to a moving cursor from a fixed start", "2000 x A", "A", "cursor", wc3);
    compare("Unreachable goal, with its nearest reachable node", "100 x A", "A", "unreachable", wc3);
    compare("An 8 x 8 edit, then regions and a new route", "40 x A", "A", "edit", wc3);
    compare("Whole distance field", "40 x D", "D", "field", wc3);
    compare("Regions from scratch", "300 x D", "D", "regions", wc3);
}

} // namespace fairway::bench

// Explanations and audits.

#include "bench/baseline.hpp"
#include "bench/harness.hpp"
#include "warcraft/analysis/audit/audit.hpp"
#include "warcraft/analysis/explanation.hpp"

#include <random>

namespace fairway::bench {
namespace {

using warcraft::LayerPointer;

LayerPointer open_map(const std::string& file) {
    return open_layer(data_path("maps/warcraft3/" + file));
}

/// The same, with no index built yet.
LayerPointer fresh(const warcraft::StaticLayer& layer) {
    return layer.without([](warcraft::ObjectIndex) { return false; });
}

Round field(const std::string& file, const warcraft::MovePolicy& policy) {
    const std::shared_ptr<const warcraft::NavGrid> nav_grid = open_map(file)->nav_grid(policy);
    return [baseline = std::make_shared<Baseline>(nav_grid->nodes, warcraft::retail_costs.steps), nav_grid,
            start = nav_grid->nodes.regions().largest_first().front().inside] {
        baseline->fill_field(start);
        return std::size_t{1};
    };
}

/// Seeded pairs of legal nodes between which there is no way, so that each needs a fix. Where nearly all nodes are
/// joined, open ways make up the number.
Round explanations(const std::string& file, const warcraft::MovePolicy& policy) {
    const LayerPointer layer = open_map(file);
    const std::shared_ptr<const warcraft::NavGrid> nav_grid = layer->nav_grid(policy);
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run must time the same trips.
    const auto any_node = [&] {
        Cell cell{-1, -1};
        while (!nav_grid->nodes.is_legal(cell)) {
            cell = {static_cast<int>(random() % nav_grid->nodes.size().width),
                    static_cast<int>(random() % nav_grid->nodes.size().height)};
        }
        return nav_grid->waypoint(cell);
    };
    std::vector<warcraft::RouteQuery> queries;
    for (int tries = 0; queries.size() < 10; ++tries) {
        const warcraft::RouteQuery query{policy, any_node(), any_node()};
        if (tries > 1000 || !warcraft::PreparedQuery(*layer, query).is_reachable()) {
            queries.push_back(query);
        }
    }
    return [layer, queries] {
        std::size_t opened = 0;
        for (const warcraft::RouteQuery& query : queries) {
            const analysis::Explanation why = analysis::explain(*layer, query);
            opened += why.fix ? why.fix->opened.size() : 0;
            require(why.fix || why.reason == analysis::Reason::none, "a closed way has no fix");
        }
        note_figure("cells opened", static_cast<double>(opened));
        return queries.size();
    };
}

} // namespace

void add_analysis_benchmarks() {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const std::string file : {"islands.w3x", "riverrun.w3m", "gateway.w3x", "mcfc"}) {
        for (const auto& [type, radius] :
             {std::pair(MoveType::foot, 16), {MoveType::floating, 48}, {MoveType::amph, 32}}) {
            const warcraft::MovePolicy policy = warcraft::policy_for(type, radius);
            const std::string name = fmt::format("{}/{}", file, scenario::move_type_names[type]);
            pairs.emplace_back("explain/" + name, "D/" + name);
            add_benchmark(pairs.back().first, [=] { return explanations(file, policy); });
            add_benchmark(pairs.back().second, [=] { return field(file, policy); });
        }
    }
    add_ratio("An explanation with its fix, against D", "under 1", pairs);
    add_ratio("  on mcfc alone, whose slowest mover ends the range", "0.15 at most", {pairs.end() - 3, pairs.end()});

    add_benchmark("audit/mcfc", [] {
        return [layer = open_map("mcfc")] {
            require(!analysis::audit(fresh(*layer), {}).value().empty(), "the audit of mcfc found nothing");
            return std::size_t{1};
        };
    });
    add_ratio("An audit of mcfc, against D on foot", "under 10", {{"audit/mcfc", "D/mcfc/foot"}});
}

} // namespace fairway::bench

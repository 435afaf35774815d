// Explanations, audits and screenshot comparisons.

#include "analysis/audit/audit.hpp"
#include "analysis/explanation.hpp"
#include "base/files.hpp"
#include "bench/baseline.hpp"
#include "bench/harness.hpp"
#include "image/image.hpp"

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
    const std::shared_ptr<const warcraft::Network> network = open_map(file)->network(policy);
    return [baseline = std::make_shared<Baseline>(network->nodes, warcraft::retail_costs.steps), network,
            start = network->nodes.regions().largest_first().front().inside] {
        baseline->fill_field(start);
        return std::size_t{1};
    };
}

/// Seeded pairs of legal nodes between which there is no way, so that each needs a fix. Where nearly all nodes are
/// joined, open ways make up the number.
Round explanations(const std::string& file, const warcraft::MovePolicy& policy) {
    const LayerPointer layer = open_map(file);
    const std::shared_ptr<const warcraft::Network> network = layer->network(policy);
    std::mt19937 random(1);
    const auto any_node = [&] {
        Cell cell{-1, -1};
        while (!network->nodes.is_legal(cell)) {
            cell = {static_cast<int>(random() % network->nodes.size().width),
                    static_cast<int>(random() % network->nodes.size().height)};
        }
        return network->waypoint(cell);
    };
    std::vector<warcraft::RouteQuery> queries;
    for (int tries = 0; queries.size() < 10; ++tries) {
        const warcraft::RouteQuery query{policy, any_node(), any_node()};
        if (tries > 1000 || !analysis::Errand(*layer, query).gets_through()) {
            queries.push_back(query);
        }
    }
    return [layer, queries] {
        for (const warcraft::RouteQuery& query : queries) {
            const analysis::Explanation why = analysis::explain(*layer, query);
            require(why.fix || why.reason == analysis::Reason::none, "a closed way has no fix");
        }
        return queries.size();
    };
}

Round whole_process(const std::string& command, int expected_code) {
    return [=] {
        require(WEXITSTATUS(std::system((command + " >/dev/null 2>&1").c_str())) == expected_code,
                "this failed: " + command);
        return std::size_t{1};
    };
}

/// Two 4K screenshots that differ in a block of 1% of their pixels, as arguments of a command.
const std::string& screenshots() {
    static const std::string arguments = [] {
        const std::string first = (std::filesystem::temp_directory_path() / "fairway-bench-a.png").string();
        const std::string second = (std::filesystem::temp_directory_path() / "fairway-bench-b.png").string();
        whole_process(fmt::format("'{}' render '{}' --size 3840x2160 --panels -o '{}'", FAIRWAY_PROGRAM,
                                  data_path("maps/warcraft3/riverrun.w3m"), first),
                      0)();
        Image picture = read_picture(first).value();
        for (const auto [x, y] : CellRect{1700, 700, 384, 216}) {
            picture.at(x, y).red ^= 0x80U;
        }
        require(write_file(second, encode_png(picture)).has_value(), "cannot write a screenshot");
        return fmt::format("'{}' '{}'", first, second);
    }();
    return arguments;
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

    add_benchmark("audit/mcfc", [] {
        return [layer = open_map("mcfc")] {
            require(!analysis::audit(fresh(*layer), {}).value().empty(), "the audit of mcfc found nothing");
            return std::size_t{1};
        };
    });
    add_ratio("An audit of mcfc, against D on foot", "under 10", {{"audit/mcfc", "D/mcfc/foot"}});

    add_benchmark(
        "compare/fairway",
        [] { return whole_process(fmt::format("'{}' compare {}", FAIRWAY_PROGRAM, screenshots()), 1); }, Clock::wall);
    add_benchmark(
        "compare/imagemagick",
        [] { return whole_process(fmt::format("compare -metric AE {} null:", screenshots()), 1); }, Clock::wall);
    add_ratio("Comparing two 4K screenshots, against ImageMagick", "0.5 at most",
              {{"compare/fairway", "compare/imagemagick"}});
}

} // namespace fairway::bench

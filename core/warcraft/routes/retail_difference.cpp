#include "warcraft/routes/retail_difference.hpp"

#include "warcraft/catalogue/mover.hpp"
#include "warcraft/routes/prepared_query.hpp"

namespace fairway::warcraft {
namespace {

constexpr std::array types_with_own_mask{MoveType::foot, MoveType::floating, MoveType::amph, MoveType::fly};

/// For each byte of flags, a bit for each of `types_with_own_mask` that it blocks.
std::array<std::uint8_t, 256> blocked_types(const RuleSet& rules) {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t place = 0; place < types_with_own_mask.size(); ++place) {
        const BlockMask mask = usual_policy(types_with_own_mask.at(place), rules).mask;
        for (std::size_t bits = 0; bits < table.size(); ++bits) {
            if (mask.blocks({static_cast<std::uint8_t>(bits)})) {
                table.at(bits) |= static_cast<std::uint8_t>(1U << place);
            }
        }
    }
    return table;
}

/// "walkers and ships".
std::string nouns_for(unsigned types) {
    std::vector<std::string> nouns;
    for (std::size_t place = 0; place < types_with_own_mask.size(); ++place) {
        if ((types >> place & 1U) != 0) {
            nouns.push_back(fmt::format("{}s", noun_for(types_with_own_mask.at(place))));
        }
    }
    return joined(nouns, " and ");
}

} // namespace

std::string retail_difference(const StaticLayer& layer, const RouteQuery& query, const Route& route) {
    if (layer.rules().name == retail_rules.name || layer.map().is_benchmark) {
        return {};
    }
    const Route other = find_route(*layer.under_retail_rules(),
                                   {under(retail_rules, query.policy), query.from, query.to, query.use_gates});
    const bool arrives = other.status == RouteStatus::reached;
    if (arrives != (route.status == RouteStatus::reached)) {
        return arrives ? "Under retail rules it would arrive." : "Under retail rules it would not arrive.";
    }
    // The two place a blocked start and a gate's exit a few cells apart, which is not worth a word.
    const bool is_other_way =
        arrives && other.cost != route.cost && std::abs(other.length - route.length) > 2 * tile_side;
    return is_other_way ? fmt::format("Under retail rules the way would be {} long.", grouped(other.length)) : "";
}

std::string retail_difference(const StaticLayer& layer, std::span<const TableAnswer> answers) {
    if (retail_difference(layer).empty()) {
        return {};
    }
    const LayerPointer retail = layer.under_retail_rules();
    const auto differing = std::ranges::count_if(answers, [&](const TableAnswer& answer) {
        const RouteQuery& query = answer.query;
        const RouteQuery other{under(retail_rules, query.policy), query.from, query.to, query.use_gates};
        return (answer.status == RouteStatus::reached) != PreparedQuery(*retail, other).is_reachable();
    });
    return differing == 0 ? "" : fmt::format("Under retail rules {} of these routes would end otherwise.", differing);
}

std::string retail_difference(const StaticLayer& layer, Cell cell) {
    const unsigned own = blocked_types(layer.rules()).at(layer.grid()[cell].bits);
    const unsigned retail = blocked_types(retail_rules).at(layer.under_retail_rules()->grid()[cell].bits);
    if (own == retail) {
        return {};
    }
    const bool closes = (retail & ~own) != 0;
    return fmt::format("Under retail rules this cell would be {} to {}.", closes ? "closed" : "open",
                       nouns_for(closes ? retail & ~own : own & ~retail));
}

std::string retail_difference(const StaticLayer& layer) {
    if (layer.map().is_benchmark) {
        return {};
    }
    const std::array own = blocked_types(layer.rules());
    const std::array retail = blocked_types(retail_rules);
    const FlagGrid other = layer.under_retail_rules()->grid();
    std::vector<Cell> cells;
    unsigned types = 0;
    for (const Cell cell : other.size().rect()) {
        if (const unsigned differing = own[layer.grid()[cell].bits] ^ retail[other[cell].bits]; differing != 0) {
            types |= differing;
            cells.push_back(cell);
        }
    }
    if (cells.empty()) {
        return {};
    }
    return fmt::format("Under retail rules this answer may differ, because they open or close {} to {}, such as at {}.",
                       counted(cells.size(), "cell"), nouns_for(types),
                       describe_point(layer.frame().centre(cells.front())));
}

} // namespace fairway::warcraft

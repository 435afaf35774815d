#include "warcraft/run/checks.hpp"

#include "scenario/audit_settings.hpp"
#include "scenario/edits.hpp"
#include "warcraft/journey/verdict.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/map/completeness.hpp"
#include "warcraft/routes/retail_difference.hpp"
#include "warcraft/routes/route_summary.hpp"
#include "warcraft/sim/simulation.hpp"

namespace fairway::warcraft {
namespace {

using scenario::CheckEntry;

Result<scenario::CheckResult> evaluate_unit_check(const CheckEntry& check, const sim::CompiledScenario& compiled,
                                                  const sim::State& last, std::span<const sim::Event> events) {
    const std::optional<sim::UnitIndex> index = compiled.find_unit(check.unit);
    if (!index) {
        return fail(R"(no unit has the id "{}")", check.unit);
    }
    const sim::Unit& unit = last.units[*index];
    if (!unit.present) {
        return scenario::CheckResult{false, fmt::format("{}: the run ended before it appeared.", one_line(check.unit))};
    }
    scenario::Expectations expect(one_line(check.unit));
    const auto wanted = scenario::unit_status_names.find(check.status);
    if (wanted) {
        expect.add(unit.status == wanted, lower_case(check.status),
                   fmt::format("it is {}", scenario::unit_status_names[unit.status]));
    }
    if (check.within) {
        const double since = sim::seconds_at(unit.status_since);
        expect.add(unit.status != wanted || since <= *check.within, fmt::format("within {:g} s", *check.within),
                   fmt::format("it took {:g} s", since));
    }
    if (check.near) {
        const double away = distance(unit.at, check.near->centre);
        expect.add(away <= check.near->radius,
                   fmt::format("at most {:g} from {}", check.near->radius, describe_point(check.near->centre)),
                   fmt::format("it is {:.1f} away, at {}", away, describe_point(unit.at)));
    }
    std::string trouble;
    for (const sim::Event& event : events) {
        if (event.unit == index) {
            trouble = event.is_trouble() ? event.text : "";
        }
    }
    return expect.result(trouble);
}

Result<RouteQuery> query_for(const scenario::RouteCheck& route_check, const StaticLayer& layer) {
    const std::optional<ObjectIndex> object = layer.find_object(route_check.to_object);
    if (!route_check.to && !object) {
        return fail(R"(no object has the id "{}")", route_check.to_object);
    }
    const Result<Mover> mover = resolve_mover(layer.map().catalogue, route_check.mover, layer.rules());
    if (!mover) {
        return fail(mover.error());
    }
    RouteQuery query{.policy = mover->policy,
                     .from = route_check.from,
                     .to = route_check.to.value_or(WorldPoint{}),
                     .use_gates = route_check.gates};
    if (!route_check.to) {
        query.to = *object;
    }
    return query;
}

void expect_measures(const CheckEntry& check, const Route& route, double cost, scenario::Expectations& expect) {
    if (check.cost) {
        expect.add(std::abs(cost - *check.cost) <= 0.01, fmt::format("cost {}", *check.cost),
                   fmt::format("it costs {}", to_thousandths(cost)));
    }
    if (check.end_cell) {
        const auto ends = [](Cell cell) { return fmt::format("in cell ({}, {})", cell.x, cell.y); };
        expect.add(route.end_cell == check.end_cell, "ending " + ends(*check.end_cell),
                   "it ends " + (route.end_cell ? ends(*route.end_cell) : "nowhere"));
    }
    if (check.max_length) {
        // Without a status, a route that stops short must not pass for a short one.
        const bool measured = !check.status.empty() || route.status == RouteStatus::reached;
        expect.add(measured && route.length <= *check.max_length, fmt::format("at most {:g} long", *check.max_length),
                   measured ? fmt::format("it is {:.1f} long", route.length) : "it does not arrive");
    }
}

Result<scenario::CheckResult> evaluate_route_check(const CheckEntry& check, const sim::CompiledScenario& compiled) {
    const scenario::RouteCheck& route_check = check.route ? *check.route : *check.sealed;
    const std::optional<double> time = check.time ? check.time : route_check.time;
    const LayerPointer at_time = time ? compiled.layers->at(sim::tick_at(*time)) : compiled.layer;
    const StaticLayer& layer = *at_time;
    const Result<RouteQuery> query = query_for(route_check, layer);
    if (!query) {
        return fail(query.error());
    }
    const Route route = find_route(layer, *query);
    scenario::Expectations expect(fmt::format("{} (collision size {:g}) from {} to {}",
                                              scenario::move_type_names[query->policy.type], query->policy.radius,
                                              describe_point(route_check.from), describe_point(route.goal)));
    if (check.sealed) {
        // A mistyped point must not pass for a seal.
        const bool meaningful = route.status != RouteStatus::no_route && layer.map().bounds().contains(route.goal);
        expect.add(meaningful && route.status != RouteStatus::reached, "sealed",
                   meaningful ? fmt::format("a route of {} leads out", grouped(route.length))
                              : "it cannot start inside, or outside is off the map");
    }
    if (const auto wanted = routing::status_names.find(check.status)) {
        expect.add(route.status == wanted, lower_case(check.status),
                   fmt::format("it is {}", routing::status_names[route.status]));
    }
    expect_measures(check, route, layer.map().costs.reported(route.cost), expect);
    if (const std::optional<scenario::GameResult> wanted = check.game_result()) {
        const GameVerdict verdict = game_verdict(layer, *query);
        const bool holds = ends_as(verdict.journey, *wanted);
        expect.add(holds, fmt::format("{} in the game", scenario::game_result_names[*wanted]),
                   fmt::format("its first plan is {}", retail::plan_status_names[verdict.journey.first_plan.status]));
        if (!holds) {
            return expect.result(joined(verdict.sentences(), " "));
        }
    }
    return expect.result(check.sealed ? "" : summarise(layer, *query, route));
}

Result<scenario::CheckResult> evaluate_check(const CheckEntry& check, const RunEnd& end) {
    return check.unit.empty() ? evaluate_route_check(check, end.compiled)
                              : evaluate_unit_check(check, end.compiled, end.state, end.events);
}

/// Judges the checks with these `indices` on a variant of their scenario.
Result<std::vector<Result<scenario::CheckResult>>>
judge_variant(const scenario::Scenario& variant, const RunSettings& settings, std::span<const std::size_t> indices) {
    const Result<sim::CompiledScenario> compiled =
        stage(settings.map, variant, settings.without).and_then([&](const Staged& staged) {
            return sim::compile(staged.layer, variant);
        });
    if (!compiled) {
        return fail(compiled.error());
    }
    sim::Simulation simulation(*compiled);
    const bool needs_units =
        std::ranges::any_of(indices, [&](std::size_t index) { return !variant.checks[index].unit.empty(); });
    while (needs_units && !simulation.has_ended(sim::tick_at(settings.seconds)) && !settings.stop.stop_requested()) {
        simulation.step();
    }
    std::vector<Result<scenario::CheckResult>> judged;
    for (const std::size_t index : indices) {
        judged.push_back(evaluate_check(variant.checks[index], {*compiled, simulation.state(), simulation.events()}));
    }
    return judged;
}

/// Gives a `map_only` check its result on the map alone, and marks each check that passes only with the edits.
Result<void> compare_with_map_alone(const scenario::Scenario& edited, const RunSettings& settings,
                                    std::span<scenario::CheckResult> results) {
    std::vector<std::size_t> compared;
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (!results[index].is_pending && (results[index].passed || edited.checks[index].map_only)) {
            compared.push_back(index);
        }
    }
    if (compared.empty()) {
        return {};
    }
    scenario::Scenario plain = edited;
    remove_map_edits(plain);
    const auto all_judged = judge_variant(plain, settings, compared);
    if (!all_judged) {
        return fail(all_judged.error());
    }
    for (std::size_t place = 0; const std::size_t index : compared) {
        const CheckEntry& check = edited.checks[index];
        // The only error that is new here is a goal that was one of the scenario's own objects.
        const Result<scenario::CheckResult>& judged = (*all_judged)[place++];
        scenario::CheckResult& result = results[index];
        result.depends_on_edits = result.passed && !(judged && judged->passed);
        if (check.map_only) {
            result.passed = judged && judged->passed;
            result.text = fmt::format(
                "On the map alone, {}{}", judged ? judged->text : judged.error().message + ".",
                result.depends_on_edits ? " It will pass once the scenario's edits are made in the map." : "");
        } else if (result.depends_on_edits) {
            result.text += " It passes only with the scenario's edits.";
        }
    }
    return {};
}

} // namespace

Result<std::vector<scenario::CheckResult>> evaluate_checks(const scenario::Scenario& scenario, const RunEnd& end,
                                                           const RunSettings& settings) {
    Result<std::vector<scenario::CheckResult>> results =
        evaluate_each(scenario.checks, [&](const CheckEntry& check) { return evaluate_check(check, end); });
    if (!results) {
        return results;
    }
    if (has_map_edits(scenario)) {
        if (const Result<void> compared = compare_with_map_alone(scenario, settings, *results); !compared) {
            return fail_in("on the map alone", compared.error());
        }
    }
    const std::vector<std::string> lost = lost_parts(*settings.map);
    if (!is_intended(scenario.audit, incomplete_rule, lost)) {
        for (scenario::CheckResult& result : *results) {
            result = {.text = fmt::format("Cannot pass, because the map is incomplete without {}. On what was read: {}",
                                          joined(lost, ", "), result.text)};
        }
    }
    return results;
}

void compare_with_retail_rules(const scenario::Scenario& scenario, const sim::CompiledScenario& compiled,
                               const RunSettings& settings, std::span<scenario::CheckResult> results) {
    const auto has_unit_only_in = [&](Domains domains) {
        return std::ranges::any_of(compiled.units,
                                   [&](const sim::UnitDef& unit) { return unit.policy.domains == domains; });
    };
    const bool may_differ = (has_unit_only_in({.ground = true}) && has_unit_only_in({.sea = true})) ||
                            !retail_difference(*compiled.layer).empty();
    std::vector<std::size_t> compared;
    for (std::size_t index = 0; may_differ && index < results.size(); ++index) {
        if (results[index].passed && !scenario.checks[index].map_only) {
            compared.push_back(index);
        }
    }
    if (compared.empty()) {
        return;
    }
    scenario::Scenario variant = scenario;
    variant.rules = scenario::Rules::retail;
    const auto judged = judge_variant(variant, settings, compared);
    for (std::size_t place = 0; judged && place < compared.size(); ++place) {
        if (const Result<scenario::CheckResult>& result = (*judged)[place]; result && !result->passed) {
            results[compared[place]].text += " Under retail rules it would fail.";
        }
    }
}

CheckEntry check_for(const sim::CompiledScenario& compiled, const sim::State& last, sim::UnitIndex unit) {
    constexpr double spare_time = 1.1;
    const sim::Unit& ended = last.units[unit];
    CheckEntry check{.unit = compiled.units[unit].id, .status = std::string(scenario::unit_status_names[ended.status])};
    if (ended.status != sim::UnitStatus::moving) {
        check.near = {{std::round(ended.at.x), std::round(ended.at.y)}, 2 * cell_side};
        check.within = std::ceil(sim::seconds_at(ended.status_since) * spare_time);
    }
    return check;
}

CheckEntry check_for(scenario::RouteCheck route_check, const Route& route) {
    constexpr double spare_length = 1.05; // Chains of equal cost smooth to lengths that differ by up to 4%.
    return {.route = std::move(route_check),
            .status = std::string(routing::status_names[route.status]),
            .max_length = route.status == RouteStatus::reached ? std::optional(std::ceil(route.length * spare_length))
                                                               : std::nullopt};
}

} // namespace fairway::warcraft

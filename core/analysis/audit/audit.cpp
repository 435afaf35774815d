#include "analysis/audit/audit.hpp"

#include "analysis/audit/survey.hpp"
#include "base/text.hpp"

#include <set>

namespace fairway::analysis {

namespace {

constexpr std::array rules{
    Rule{"illegal_placement", "A ship ashore, or a walker in deep water", check_placement},
    Rule{"trapped_producer", "A shipyard or barracks whose units come out into a closed pool or pocket",
         check_producers},
    Rule{"disconnected_start", "A start that cannot be walked to from the others", check_starts},
    Rule{"unreachable_mine", "A gold mine that cannot be walked to from any start", check_mines},
    Rule{"bridge_splits_water", "A bridge whose rails cut one body of water in two", check_bridges_over_water},
    Rule{"bridge_dead_end", "A bridge that cannot be left at both ends", check_bridge_ends},
    Rule{"gate_target_missing", "A way gate with no destination", check_gate_targets},
    Rule{"gate_blocked", "A way gate whose entry or exit is blocked, for some size or all", check_gate_ends},
    Rule{"ship_on_land", "Platforms that lead a sea up dry ground", check_platforms},
    Rule{"unknown_movetp", "A type whose movement type the game does not know, so that it cannot move",
         check_move_types},
    Rule{"missing_texture", "A pathing texture that neither the map nor the game data has", check_missing_textures},
    Rule{"blended_texture", "A pathing texture with channels that are neither 0 nor 255", check_blended_textures}};

Result<void> check_settings(const scenario::AuditSettings& settings) {
    std::vector<std::string> named = settings.off;
    std::ranges::transform(settings.intended, std::back_inserter(named), &scenario::Intention::rule);
    std::vector<std::string> known(rules.size());
    std::ranges::transform(rules, known.begin(), [](const Rule& rule) { return std::string(rule.id); });
    for (const std::string& id : named) {
        if (std::ranges::find(known, lower_case(id)) == known.end()) {
            return fail(R"(audit: no rule "{}"; there are {})", id, joined(known, ", "));
        }
    }
    return {};
}

/// A finding that has gained a subject since it was marked is news again.
bool is_intended(const Finding& finding, const scenario::AuditSettings& settings) {
    std::set<std::string_view> marked;
    for (const scenario::Intention& intention : settings.intended) {
        if (equal_ignoring_case(intention.rule, finding.rule)) {
            marked.insert(intention.subjects.begin(), intention.subjects.end());
        }
    }
    return std::ranges::all_of(finding.subjects, [&](const std::string& subject) { return marked.contains(subject); });
}

} // namespace

std::span<const Rule> audit_rules() {
    return rules;
}

Result<std::vector<Finding>> audit(const LayerPointer& layer, const scenario::Scenario& scenario,
                                   const std::stop_token& stop) {
    if (const Result<void> sound = check_settings(scenario.audit); !sound) {
        return fail(sound.error());
    }
    const Survey survey(layer, scenario);
    std::vector<Finding> findings;
    for (const Rule& rule : rules) {
        if (stop.stop_requested() || std::ranges::count(scenario.audit.off, rule.id, lower_case) > 0) {
            continue;
        }
        for (Finding& finding : rule.check(survey)) {
            finding.rule = rule.id;
            if (finding.subjects.empty()) {
                std::ranges::transform(finding.objects, std::back_inserter(finding.subjects),
                                       [&](ObjectIndex index) { return survey.object(index).id; });
            }
            finding.intended = is_intended(finding, scenario.audit);
            findings.push_back(std::move(finding));
        }
    }
    std::ranges::stable_sort(findings, {},
                             [](const Finding& finding) { return std::pair(finding.intended, finding.severity); });
    return findings;
}

std::string count_findings(std::span<const Finding> findings) {
    std::vector<std::string> counts;
    for (const std::string_view name : severity_names.words) {
        if (const auto count = std::ranges::count_if(
                findings,
                [&](const Finding& finding) { return !finding.intended && severity_names[finding.severity] == name; });
            count > 0) {
            counts.push_back(counted(count, name));
        }
    }
    if (const auto count = std::ranges::count(findings, true, &Finding::intended); count > 0) {
        counts.push_back(fmt::format("{} intended", count));
    }
    return counts.empty() ? "no findings" : joined(counts, ", ");
}

} // namespace fairway::analysis

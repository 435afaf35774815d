#include "layered/review.hpp"

namespace fairway::layered {
namespace {

Result<void> check_rules(const scenario::AuditSettings& settings) {
    std::vector<std::string> named = settings.off;
    std::ranges::transform(settings.intended, std::back_inserter(named), &scenario::Intention::rule);
    const auto unknown = std::ranges::find_if(named, [](const std::string& id) { return !audit_rule_names.find(id); });
    if (unknown != named.end()) {
        return fail(R"(audit: no rule "{}"; there are {})", *unknown, audit_rule_names.listed());
    }
    return {};
}

bool is_intended(const Finding& finding, const scenario::AuditSettings& settings) {
    return std::ranges::any_of(settings.intended, [&](const scenario::Intention& intention) {
        return audit_rule_names.find(intention.rule) == finding.rule &&
               std::ranges::count(intention.subjects, subject_of(finding)) > 0;
    });
}

} // namespace

bool Review::has_errors() const {
    return std::ranges::count(findings, Severity::error, &Finding::severity) > 0;
}

std::string Review::tally() const {
    std::vector<std::string> counts;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
        if (const auto count = std::ranges::count(findings, severity, &Finding::severity); count > 0) {
            counts.push_back(counted(count, severity_names[severity]));
        }
    }
    if (!intended.empty()) {
        counts.push_back(fmt::format("{} intended", intended.size()));
    }
    return counts.empty() ? "no findings" : joined(counts, ", ");
}

Result<Review> review(std::span<const Finding> findings, const scenario::AuditSettings& settings) {
    return check_rules(settings).map([&] {
        Review sorted;
        for (const Finding& finding : findings) {
            if (std::ranges::count(settings.off, audit_rule_names[finding.rule], lower_case) == 0) {
                (is_intended(finding, settings) ? sorted.intended : sorted.findings).push_back(finding);
            }
        }
        return sorted;
    });
}

std::string subject_of(const Finding& finding) {
    return fmt::format("{},{},{}", finding.at.x, finding.at.y, finding.at.z);
}

std::string_view summary_of(AuditRule rule) {
    constexpr Names<AuditRule, 6> summaries{
        {"Spawn points without room to stand upright", "Spawn points whose actors can never meet the others",
         "Cells that can be reached, with no way back", "Floors that nobody can reach",
         "Areas with room for a 2x2 actor that only 1x1 actors can reach",
         "Tiles whose floors do not meet along their edge"}};
    return summaries[rule];
}

} // namespace fairway::layered

#include "app/cli/subcommands.hpp"

#include "app/games.hpp"
#include "base/paths.hpp"
#include "workspace/output.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace fairway::app {
namespace {

struct Audited {
    Result<Answer> answer;
    std::vector<std::filesystem::path> sources;
};

/// Each label is what the answer calls the map.
std::vector<workspace::ListedMap> maps_to_audit(const OpenRequest& request, const AuditOptions& options) {
    std::vector<workspace::ListedMap> maps;
    for (const std::string& location : options.maps) {
        const std::vector<workspace::ListedMap> several =
            request.map_name.empty() ? workspace::several_maps_at(location) : std::vector<workspace::ListedMap>{};
        if (several.empty()) {
            maps.push_back({location, location, request.map_name});
        }
        for (const workspace::ListedMap& map : several) {
            maps.push_back({generic_text(std::filesystem::path(location) / map.label), map.location, map.name});
        }
    }
    return maps;
}

Audited audit_one(OpenRequest request, const workspace::ListedMap& map, const AuditOptions& options) try {
    request.location = map.location;
    request.map_name = map.name;
    Result<workspace::OpenedMap> opened = map_kinds().open(request);
    if (!opened) {
        return {fail(opened.error())};
    }
    request.location = map.label;
    std::ranges::copy(options.off, std::back_inserter(opened->scenario.audit.off));
    Result<Answer> answer = map_kinds().of(opened->map).audit(*opened, request, options);
    if (!answer) {
        return {fail_in(map.label, answer.error()), sources_of(*opened)};
    }
    const std::string notice = workspace::incomplete_notice(opened->map);
    answer->state_completeness(notice.empty() ? "" : fmt::format("{}: {}", map.label, notice));
    return {std::move(answer), sources_of(*opened)};
} catch (const std::exception& trouble) { // Out of memory: the other maps may still fit.
    return {fail_in(map.label, error_from(trouble))};
}

std::vector<Audited> audit_in_parallel(const OpenRequest& request, std::span<const workspace::ListedMap> maps,
                                       const AuditOptions& options, const AuditProgress& progress) {
    constexpr std::size_t most_threads = 8; // Each may hold a few hundred megabytes.
    std::vector<Audited> results(maps.size());
    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    std::mutex reporting;
    const auto work = [&] {
        for (std::size_t index = next++; index < results.size(); index = next++) {
            results[index] = audit_one(request, maps[index], options);
            const std::scoped_lock lock(reporting);
            progress(++done, maps.size());
        }
    };
    progress(done, maps.size());
    std::vector<std::jthread> others;
    while (others.size() + 1 <
           std::min<std::size_t>({results.size(), std::thread::hardware_concurrency(), most_threads})) {
        others.emplace_back(work);
    }
    work();
    others.clear();
    return results;
}

} // namespace

Result<Answer> audit_maps(const OpenRequest& request, const AuditOptions& options, const AuditProgress& progress) {
    const std::vector<workspace::ListedMap> listed = maps_to_audit(request, options);
    Answer all;
    Json maps = Json::list();
    Report report{.title = "Pathing audit"};
    std::vector<std::filesystem::path> sources = request.imports; // Even if no map opens.
    for (std::size_t index = 0; Audited & audited : audit_in_parallel(request, listed, options, progress)) {
        const workspace::ListedMap& map = listed[index++];
        const std::string& location = map.label;
        if (audited.sources.empty()) {
            sources.emplace_back(map.location);
        }
        std::ranges::move(audited.sources, std::back_inserter(sources));
        if (!audited.answer) {
            all.errors.push_back(audited.answer.error());
            maps.add(Json::object({{"map", location},
                                   {"complete", false},
                                   {"findings", Json::list()},
                                   {"error", audited.answer.error().message}}));
            report.sections.push_back({location, "Could not be audited: " + audited.answer.error().message});
            continue;
        }
        Answer& answer = *audited.answer;
        maps.add(std::move(answer.json));
        all.text += answer.text;
        all.code = std::max(all.code, answer.code);
        std::ranges::move(answer.report, std::back_inserter(report.sections));
        all.warn_about(location, answer.warnings);
    }
    all.json.set("maps", std::move(maps));
    if (!options.report.empty()) {
        all.note_failure(workspace::write_output(options.report, as_bytes(html_of(report)), sources));
    }
    return all;
}

} // namespace fairway::app

#include "app/window/reloader.hpp"

#include "base/text.hpp"

namespace fairway::app {

void Reloader::update(workspace::Document& document, Inspector& inspector, const std::filesystem::path& game_folder) {
    const std::vector<std::filesystem::path> sources = workspace::sources_of(document.scenario());
    const std::vector<std::filesystem::path> others = inspector.open_files();
    workspace::FileWatch::Paths paths(sources.begin(), sources.end());
    paths.insert(others.begin(), others.end());
    files_.watch(paths);

    const workspace::FileWatch::Paths changes = files_.take_changes();
    if (changes.contains(document.scenario().map.path)) {
        reading_.request([opened = document.snapshot(), game_folder](const std::stop_token& stop) {
            return workspace::reload(opened, {game_folder, {stop}});
        });
    } else if (!changes.empty()) {
        shared_.news = "Reloaded " + one_line(changes.begin()->filename().string());
        inspector.reload();
    }
    if (std::optional<Result<workspace::AnyMap>> map = reading_.take()) {
        shared_.news = *map ? "Reloaded the map" : "Kept the last good map: " + one_line(map->error().message);
        if (*map) {
            document.replace_map(std::move(**map));
            inspector.reload();
        }
    }
}

void Reloader::forget() {
    reading_.cancel();
    files_.watch({});
    files_.take_changes();
}

} // namespace fairway::app

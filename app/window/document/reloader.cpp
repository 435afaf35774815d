#include "app/window/document/reloader.hpp"

#include "workspace/output.hpp"

namespace fairway::app {

void Reloader::update(workspace::Document& document, Inspector& inspector, const std::filesystem::path& game_folder) {
    const std::vector<std::filesystem::path> sources = workspace::sources_of(document.scenario());
    const std::vector<std::filesystem::path> others = inspector.open_files();
    FileWatch::Paths paths(sources.begin(), sources.end());
    paths.insert(others.begin(), others.end());
    files_.watch(paths);

    const FileWatch::Paths changes = files_.take_changes();
    if (changes.contains(document.scenario().map.path)) {
        read_again(document, game_folder);
    } else if (!changes.empty()) {
        window_.status_message = "Reloaded " + changes.begin()->filename().string();
        inspector.reload();
    }
    std::optional<Reading> reading = reading_.take();
    if (reading_.take_failure()) {
        reading = {fail("{}", out_of_memory)};
    }
    if (reading && !reading->map) {
        window_.status_message.clear();
        window_.lasting_message = "Kept the last good map: " + reading->map.error().message;
    } else if (reading) {
        window_.lasting_message.clear();
        window_.status_message = "Reloaded the map";
        document.replace_map(std::move(*reading->map));
        inspector.reload();
        if (reading->then) {
            reading->then();
        }
    }
}

void Reloader::read_again(const workspace::Document& document, const std::filesystem::path& game_folder,
                          std::function<void()> then) {
    reading_.request([opened = document.snapshot(), game_folder, then = std::move(then)](const std::stop_token& stop) {
        return Reading{workspace::reload(opened, {game_folder, {stop}}), then};
    });
}

void Reloader::forget() {
    reading_.cancel();
    files_.watch({});
    files_.take_changes();
}

} // namespace fairway::app

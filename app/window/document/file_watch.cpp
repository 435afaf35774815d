#include "app/window/document/file_watch.hpp"

#include "app/ui/out_of_memory.hpp"
#include "base/system_files.hpp"

#include <condition_variable>
#include <utility>

namespace fairway::app {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds interval{150};
constexpr std::size_t most_files = 4096; ///< Of one folder.

std::size_t fingerprint_of_file(const fs::path& path) {
    std::error_code absent;
    return (fs::hash_value(path) ^ write_time_of(path)) * 31 + fs::file_size(path, absent);
}

std::size_t fingerprint_of(const fs::path& path) {
    std::error_code unreadable;
    if (!fs::is_directory(path, unreadable)) {
        return fingerprint_of_file(path);
    }
    std::size_t sum = 0;
    std::size_t files_left = most_files;
    for (std::vector folders{path}; !folders.empty() && files_left > 0;) {
        const auto entries = list_folder(folders.back(), files_left).value_or(std::vector<fs::directory_entry>{});
        folders.pop_back();
        files_left -= entries.size();
        for (const fs::directory_entry& entry : entries) {
            if (entry.path().filename().string().starts_with('.')) { // Such as a repository's own files.
                continue;
            }
            sum += fingerprint_of_file(entry.path());
            if (entry.is_directory(unreadable) && !entry.is_symlink(unreadable)) {
                folders.push_back(entry.path());
            }
        }
    }
    return sum;
}

} // namespace

FileWatch::FileWatch(std::function<void()> wake)
    : wake_(std::move(wake)), watcher_([this](const std::stop_token& quit) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          while (!std::condition_variable_any().wait_for(lock, quit, interval, [&] { return quit.stop_requested(); })) {
              fits_in_memory([this] { poll(); });
          }
      }) {}

void FileWatch::watch(const Paths& paths) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(watched_, [&](const auto& entry) { return !paths.contains(entry.first); });
    for (const fs::path& path : paths) {
        if (!watched_.contains(path)) {
            const std::size_t fingerprint = fingerprint_of(path);
            watched_[path] = {fingerprint, fingerprint};
        }
    }
}

FileWatch::Paths FileWatch::take_changes() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(changes_, {});
}

void FileWatch::poll() {
    std::unique_lock lock(mutex_);
    for (const auto& entry : std::map(watched_)) {
        lock.unlock(); // A slow disk must not hold up the window.
        const std::size_t seen = fingerprint_of(entry.first);
        lock.lock();
        const auto found = watched_.find(entry.first);
        if (found != watched_.end() && std::exchange(found->second.last_seen, seen) == seen &&
            std::exchange(found->second.reported, seen) != seen) {
            changes_.insert(entry.first);
            wake_();
        }
    }
}

} // namespace fairway::app

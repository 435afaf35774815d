#include "app/window/document/save_queue.hpp"

#include "app/ui/out_of_memory.hpp"

#include <utility>

namespace fairway::app {

SaveQueue::SaveQueue(std::function<void()> wake)
    : wake_(std::move(wake)), worker_([this](const std::stop_token& quit) { serve(quit); }) {}

void SaveQueue::add(std::filesystem::path path, Write write) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back({std::move(path), std::move(write)});
    changed_.notify_one();
}

std::vector<SaveQueue::Outcome> SaveQueue::take_outcomes() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(outcomes_, {});
}

bool SaveQueue::is_busy() const {
    const std::scoped_lock lock(mutex_);
    return !jobs_.empty() || !outcomes_.empty();
}

void SaveQueue::serve(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    // After a request to stop, the wait still returns true for as long as there are jobs.
    while (changed_.wait(lock, quit, [this] { return !jobs_.empty(); })) {
        const Job job = std::move(jobs_.front());
        lock.unlock();
        Result<void> written;
        if (!fits_in_memory([&] { written = job.write(); })) {
            written = fail_in(job.path.string(), {out_of_memory});
        }
        lock.lock();
        jobs_.pop_front();
        outcomes_.push_back({job.path, std::move(written)});
        wake_();
    }
}

} // namespace fairway::app

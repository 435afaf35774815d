#pragma once

#include "app/ui/out_of_memory.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace fairway::app {

/// Runs jobs on a worker thread when only the latest result matters. At most one job runs and one waits, and a new
/// request replaces the waiting job.
template <typename Value>
class LatestJob {
public:
    using Work = std::function<Value(const std::stop_token&)>;

    /// `wake` is called on the worker whenever a result is ready.
    explicit LatestJob(std::function<void()> wake)
        : wake_(std::move(wake)), worker_([this](const std::stop_token& quit) { serve(quit); }) {}
    ~LatestJob() { cancel(); }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    void request(Work work) {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(work);
        changed_.notify_one();
    }

    /// Drops the waiting job and any result, and asks the running job to stop.
    void cancel() {
        const std::scoped_lock lock(mutex_);
// g++ 12 mistakes the constructor of a stop source for a read of it.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
        std::exchange(stop_, {}).request_stop();
#pragma GCC diagnostic pop
        waiting_ = nullptr;
        result_.reset();
        has_failed_ = false;
        running_ = false;
    }

    std::optional<Value> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(result_, std::nullopt);
    }

    /// True once, in place of a result, if the latest job ran out of memory. Any earlier result is then out of date.
    bool take_failure() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(has_failed_, false);
    }

    /// True until the result of the last request has been taken.
    bool is_busy() const {
        const std::scoped_lock lock(mutex_);
        return waiting_ || running_ || result_;
    }

private:
    void serve(const std::stop_token& quit) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, quit, [this] { return waiting_ != nullptr; })) {
            const Work work = std::exchange(waiting_, nullptr);
            const std::stop_token stop = stop_.get_token();
            running_ = true;
            lock.unlock();
            std::optional<Value> value;
            const bool has_fitted = fits_in_memory([&] { value = work(stop); });
            lock.lock();
            running_ = false;
            if (!stop.stop_requested()) {
                result_ = std::move(value);
                has_failed_ = !has_fitted;
                wake_();
            }
        }
    }

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    Work waiting_;
    bool running_ = false;
    bool has_failed_ = false;
    std::stop_source stop_;
    std::optional<Value> result_;
    std::jthread worker_; ///< Declared last, so that the thread stops before the other members are destroyed.
};

} // namespace fairway::app

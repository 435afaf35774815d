#pragma once

#include "app/ui/latest_job.hpp"

#include <span>

namespace fairway::app {

/// Keeps the answer to a changing question up to date on a worker thread. The last answer stays available until a new
/// one is ready.
template <typename Question, typename Answer>
class BackgroundQuery {
public:
    using Work = Answer (*)(const Question&, const std::stop_token&);

    /// An answer with the question that it was computed for, which may be older than the latest request.
    struct Answered {
        Question question;
        Answer answer;
    };

    BackgroundQuery(std::function<void()> wake, Work work) : work_(work), job_(std::move(wake)) {}

    /// Call once a frame. Starts new work only if the question has changed. An empty `question` cancels the work and
    /// drops the answer.
    void request(const std::optional<Question>& question) {
        if (std::optional<Answered> result = job_.take()) {
            answered_ = std::move(result);
        } else if (job_.take_failure()) {
            answered_.reset();
        }
        if (question == asked_) {
            return;
        }
        asked_ = question;
        if (question) {
            job_.request([asked = *question, work = work_](const std::stop_token& stop) {
                return Answered{asked, work(asked, stop)};
            });
        } else {
            job_.cancel();
            answered_.reset();
        }
    }

    /// Null until there is an answer.
    const Answered* answered() const { return answered_ ? &*answered_ : nullptr; }
    /// For an answer that is a list: its items, or none until there is an answer.
    auto items() const {
        using Items = std::span<const typename Answer::value_type>;
        return answered_ ? Items(answered_->answer) : Items();
    }
    bool is_busy() const { return job_.is_busy(); }

private:
    Work work_;
    std::optional<Question> asked_;
    std::optional<Answered> answered_;
    LatestJob<Answered> job_;
};

} // namespace fairway::app

#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

namespace fairway {

/// Lets long work say how far it is, and learn that nobody wants its result any more.
struct Progress {
    std::stop_token stop;
    std::function<void(std::string_view stage, float share)> listener;

    /// Announces the next stage, with the share (0 to 1) already done. False means: give up.
    bool proceed(std::string_view stage, float share) const {
        if (listener) {
            listener(stage, share);
        }
        return !stop.stop_requested();
    }
};

} // namespace fairway

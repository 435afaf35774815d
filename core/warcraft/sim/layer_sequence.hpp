#pragma once

#include "warcraft/layer/static_layer.hpp"
#include "warcraft/sim/clock.hpp"

#include <mutex>

namespace fairway::sim {

/// A destroy or a restore order.
struct ObjectChange {
    Tick tick = 0;
    warcraft::ObjectIndex object = 0;
    bool dead = false;
};

/// The layers that a run passes through as objects are destroyed and restored. Each is made when it is asked for, and
/// lives only while someone holds it, so a run's memory does not grow with its orders. For as long as a layer is held,
/// asking again gives that very layer. Safe to share between threads.
class LayerSequence {
public:
    /// `changes` is in order of time.
    LayerSequence(warcraft::LayerPointer first, std::vector<ObjectChange> changes);

    /// The layer after the first `count` changes.
    warcraft::LayerPointer after(std::size_t count) const;
    /// The layer once the orders of `tick` have been given.
    warcraft::LayerPointer at(Tick tick) const;

private:
    warcraft::LayerPointer first_;
    std::vector<ObjectChange> changes_;
    mutable std::mutex mutex_;
    /// The layer that was asked for last. It stays, because the next question is usually about it or its successor.
    mutable warcraft::LayerPointer latest_;
    mutable std::vector<std::weak_ptr<const warcraft::StaticLayer>> made_; ///< By the number of changes.
};

} // namespace fairway::sim

#include "warcraft/sim/layer_sequence.hpp"

namespace fairway::sim {

LayerSequence::LayerSequence(warcraft::LayerPointer first, std::vector<ObjectChange> changes)
    : first_(std::move(first)), changes_(std::move(changes)), made_(changes_.size() + 1) {
    made_.front() = first_;
}

warcraft::LayerPointer LayerSequence::after(std::size_t count) const {
    const std::scoped_lock lock(mutex_);
    std::size_t done = count;
    warcraft::LayerPointer layer = made_[done].lock();
    while (!layer) {
        layer = made_[--done].lock();
    }
    if (done < count) {
        warcraft::ObjectList objects = layer->objects();
        for (const ObjectChange& change : std::span(changes_).subspan(done, count - done)) {
            objects.edit(change.object).set_dead(change.dead);
        }
        made_[count] = layer = layer->with_objects(std::move(objects));
    }
    return latest_ = layer;
}

warcraft::LayerPointer LayerSequence::at(Tick tick) const {
    return after(std::ranges::upper_bound(changes_, tick, {}, &ObjectChange::tick) - changes_.begin());
}

} // namespace fairway::sim

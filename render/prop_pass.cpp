#include "render/prop_pass.hpp"

#include <glad/gl.h>

#include <bit>

namespace fairway::render {
namespace {

constexpr double smallest_mark = 2.5; ///< Pixels of radius.
constexpr double smallest_solid = 1;
constexpr double smallest_fine_solid = 5;

struct Vertex {
    ModelPoint position;
    ModelPoint normal;
};

ModelPoint normal_of(const Triangle& corners) {
    const ModelPoint a{corners[1].x - corners[0].x, corners[1].y - corners[0].y, corners[1].z - corners[0].z};
    const ModelPoint b{corners[2].x - corners[0].x, corners[2].y - corners[0].y, corners[2].z - corners[0].z};
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <typename Record>
void describe(GLuint location, int count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, GL_FALSE, sizeof(Record), std::bit_cast<const void*>(offset));
    glVertexAttribDivisor(location, std::is_same_v<Record, Prop> ? 1 : 0);
}

/// Calls `use` with each prop that is shown and in view, and its radius in pixels.
template <typename Use>
void for_each_visible(const Scene& scene, const Lens& lens, const Style& style, const Use& use) {
    const WorldRect visible = lens.visible_area(scene.terrain->lowest, scene.terrain->highest + tile_side);
    for (const Prop& prop : scene.props) {
        const double radius = std::max(prop.half_x, prop.half_y);
        if (style.shows(prop.cover) && visible.grown(radius).contains({prop.x, prop.y})) {
            use(prop, radius * lens.pixels_per_unit({{prop.x, prop.y}, prop.z}));
        }
    }
}

} // namespace

PropPass::PropPass() {
    std::vector<Vertex> vertices;
    for (const Shape shape : {Shape::tree, Shape::boulder, Shape::box, Shape::roof}) {
        for (const Detail detail : {Detail::coarse, Detail::fine}) {
            const Mesh mesh = mesh_of(shape, detail);
            models_[{shape, detail}] = {static_cast<int>(vertices.size()), static_cast<int>(3 * mesh.size())};
            for (const Triangle& triangle : mesh) {
                for (const ModelPoint corner : triangle) {
                    vertices.push_back({corner, normal_of(triangle)});
                }
            }
        }
    }
    glBindVertexArray(layout_.get());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(vertices))), vertices.data(), GL_STATIC_DRAW);
    describe<Vertex>(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describe<Vertex>(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    glBindBuffer(GL_ARRAY_BUFFER, instances_.get());
    describe<Prop>(2, 4, GL_FLOAT, offsetof(Prop, x));
    describe<Prop>(3, 3, GL_FLOAT, offsetof(Prop, half_x));
    describe<Prop>(4, 3, GL_UNSIGNED_BYTE, offsetof(Prop, colour));
    describe<Prop>(5, 2, GL_UNSIGNED_BYTE, offsetof(Prop, shape));
}

void PropPass::draw_marks(const Scene& scene, const Lens& lens, const Style& style) const {
    std::vector<Prop> marks;
    for_each_visible(scene, lens, style, [&](const Prop& prop, double pixels) {
        if (pixels >= smallest_mark && (prop.shape == Shape::tree || prop.shape == Shape::boulder)) {
            marks.push_back(prop);
        }
    });
    use_program(marks_, scene, lens, style);
    upload(marks);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<int>(marks.size()));
}

void PropPass::draw_solids(const Scene& scene, const Lens& lens, const Style& style) const {
    std::map<Model, std::vector<Prop>> batches;
    for_each_visible(scene, lens, style, [&](const Prop& prop, double pixels) {
        if (pixels >= smallest_solid) {
            batches[{prop.shape, pixels >= smallest_fine_solid ? Detail::fine : Detail::coarse}].push_back(prop);
        }
    });
    use_program(solids_, scene, lens, style);
    for (const auto& [model, props] : batches) {
        upload(props);
        glDrawArraysInstanced(GL_TRIANGLES, models_.at(model).first, models_.at(model).count,
                              static_cast<int>(props.size()));
    }
}

void PropPass::upload(std::span<const Prop> props) const {
    glBindVertexArray(layout_.get());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.get());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(props.size_bytes()), props.data(), GL_STREAM_DRAW);
}

} // namespace fairway::render

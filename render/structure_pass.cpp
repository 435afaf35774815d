#include "render/structure_pass.hpp"

#include <glad/gl.h>

#include <bit>

namespace fairway::render {
namespace {

using Vertex = Structure::Vertex;

void describe_attribute(GLuint location, int count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, GL_FALSE, sizeof(Vertex), std::bit_cast<const void*>(offset));
}

int count_of(const std::vector<Vertex>& vertices) {
    return static_cast<int>(vertices.size());
}

} // namespace

void StructurePass::draw(const Scene& scene, const Lens& lens, const Style& style) {
    uploaded_.remove_if([](const Uploaded& entry) { return entry.structure.expired(); });
    Structures structures = scene.structures;
    std::ranges::copy(style.marks, std::back_inserter(structures));

    use_program(program_, scene, lens, style);
    program_.set("level", scene.level);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    // Opaque faces give way a little, so that the lines and the glass that lie in their planes show.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 2);
    for (const auto& structure : structures) {
        bind(structure);
        glDrawArrays(GL_TRIANGLES, 0, count_of(structure->opaque));
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (const auto& structure : structures) {
        bind(structure);
        glDrawArrays(GL_TRIANGLES, count_of(structure->opaque) + count_of(structure->edges),
                     count_of(structure->translucent));
        glDrawArrays(GL_LINES, count_of(structure->opaque), count_of(structure->edges));
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}

void StructurePass::bind(const std::shared_ptr<const Structure>& structure) {
    const auto known =
        std::ranges::find(uploaded_, structure, [](const Uploaded& entry) { return entry.structure.lock(); });
    if (known != uploaded_.end()) {
        glBindVertexArray(known->layout.get());
        return;
    }
    std::vector<Vertex> vertices = structure->opaque;
    std::ranges::copy(structure->edges, std::back_inserter(vertices));
    std::ranges::copy(structure->translucent, std::back_inserter(vertices));

    Uploaded& entry = uploaded_.emplace_back();
    entry.structure = structure;
    glBindVertexArray(entry.layout.get());
    glBindBuffer(GL_ARRAY_BUFFER, entry.vertices.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(vertices))), vertices.data(), GL_STATIC_DRAW);
    describe_attribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describe_attribute(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
    describe_attribute(3, 2, GL_UNSIGNED_BYTE, offsetof(Vertex, levels));
}

} // namespace fairway::render

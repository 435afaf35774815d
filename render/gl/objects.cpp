#include "render/gl/objects.hpp"

#include "base/text.hpp"

#include <glad/gl.h>

#include <stdexcept>

namespace fairway::render::gl {
namespace {

void attach_shader(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0) {
        throw std::runtime_error(fmt::format("the graphics driver rejects a shader: {}", log.data()));
    }
}

void attach_storage(const Name& buffer, GLenum attachment, GLenum format, ScreenSize size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
}

/// Sets the filters of the bound texture, and clamps it at its edges.
void set_sampling(GLint when_shrunk, GLint when_enlarged) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, when_shrunk);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, when_enlarged);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace

Name::Name(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::buffer: glGenBuffers(1, &name_); break;
    case Kind::vertex_array: glGenVertexArrays(1, &name_); break;
    case Kind::texture: glGenTextures(1, &name_); break;
    case Kind::renderbuffer: glGenRenderbuffers(1, &name_); break;
    case Kind::framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::program: name_ = glCreateProgram(); break;
    }
}

Name::~Name() {
    switch (kind_) {
    case Kind::buffer: glDeleteBuffers(1, &name_); break;
    case Kind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case Kind::texture: glDeleteTextures(1, &name_); break;
    case Kind::renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case Kind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::program:
        glUseProgram(0); // A program in use outlives its deletion, and ImGui would later fail to restore it.
        glDeleteProgram(name_);
        break;
    }
}

void Texture::upload(GridSize size, Format format, const void* texels) const {
    struct Layout {
        GLint stored;
        GLenum channels;
        GLenum type;
    };
    constexpr std::array<Layout, 3> layouts{
        {{GL_R8, GL_RED, GL_UNSIGNED_BYTE}, {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, {GL_RG32F, GL_RG, GL_FLOAT}}};
    const Layout layout = layouts.at(static_cast<std::size_t>(format));
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, layout.stored, size.width, size.height, 0, layout.channels, layout.type, texels);
    set_sampling(GL_LINEAR, GL_LINEAR);
}

void Texture::upload(const Image& image) const {
    glBindTexture(GL_TEXTURE_2D, name());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, image.width, image.height, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    set_sampling(GL_LINEAR_MIPMAP_LINEAR, GL_NEAREST);
}

void Texture::update(const CellRect& part, const void* texels) const {
    bind(0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.width, part.height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name());
}

Program::Program(const std::string& vertex_source, const std::string& fragment_source) {
    attach_shader(name_.get(), GL_VERTEX_SHADER, vertex_source);
    attach_shader(name_.get(), GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(name_.get());
    GLint linked = 0;
    glGetProgramiv(name_.get(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(name_.get(), log.size(), nullptr, log.data());
        throw std::runtime_error(fmt::format("the graphics driver cannot link a shader: {}", log.data()));
    }
}

void Program::use() const {
    glUseProgram(name_.get());
}

void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(name_.get(), uniform), value);
}

void Program::set(const char* uniform, double value) const {
    glUniform1f(glGetUniformLocation(name_.get(), uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, double x, double y) const {
    glUniform2f(glGetUniformLocation(name_.get(), uniform), static_cast<float>(x), static_cast<float>(y));
}

void Program::set(const char* uniform, Spot spot) const {
    glUniform3f(glGetUniformLocation(name_.get(), uniform), static_cast<float>(spot.at.x),
                static_cast<float>(spot.at.y), static_cast<float>(spot.z));
}

void Program::set(const char* uniform, Colour colour) const {
    const auto share = [](std::uint8_t level) { return static_cast<float>(level / 255.0); };
    glUniform3f(glGetUniformLocation(name_.get(), uniform), share(colour.red), share(colour.green), share(colour.blue));
}

void Program::set(const char* uniform, const std::array<float, 16>& matrix) const {
    glUniformMatrix4fv(glGetUniformLocation(name_.get(), uniform), 1, GL_FALSE, matrix.data());
}

void Target::begin(ScreenSize size, int samples) {
    int most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    if (samples > most_samples) {
        samples = 0; // Mesa's softpipe has no multisampling.
    }
    const bool changed = size != size_ || samples != samples_;
    size_ = size;
    samples_ = samples;
    glBindFramebuffer(GL_FRAMEBUFFER, frame_.get());
    if (changed) {
        colour_.upload({size.width, size.height}, Texture::Format::four_bytes, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.name(), 0);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    }
    if (samples > 0) {
        glBindFramebuffer(GL_FRAMEBUFFER, sampled_frame_.get());
    }
    if (changed && samples > 0) {
        attach_storage(sampled_colour_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
    }
    if (changed) {
        attach_storage(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
    }
    glViewport(0, 0, size.width, size.height);
}

void Target::finish() const {
    if (samples_ > 0) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, frame_.get());
        glBlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image Target::read() const {
    Image image{size_.width, size_.height, std::vector<Pixel>(GridSize{size_.width, size_.height}.area())};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame_.get());
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, image.width, image.height, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](std::ptrdiff_t index) { return image.pixels.begin() + index * image.width; };
    for (int top = 0; top < image.height / 2; ++top) {
        std::swap_ranges(row(top), row(top + 1), row(image.height - 1 - top));
    }
    return image;
}

bool is_software() {
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return contains_ignoring_case(renderer, "llvmpipe") || contains_ignoring_case(renderer, "soft");
}

} // namespace fairway::render::gl

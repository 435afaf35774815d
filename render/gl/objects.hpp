#pragma once

#include "base/cell_table.hpp"
#include "image/image.hpp"
#include "render/camera.hpp"
#include "render/colour.hpp"

/// Thin owners of GL objects. All need a current GL 3.3 context, from construction to destruction.
namespace fairway::render::gl {

enum class Kind : std::uint8_t { buffer, vertex_array, texture, renderbuffer, framebuffer, program };

class Name {
public:
    explicit Name(Kind kind);
    ~Name();
    Name(const Name&) = delete;
    Name& operator=(const Name&) = delete;

    unsigned get() const { return name_; }

private:
    Kind kind_;
    unsigned name_ = 0;
};

class Texture {
public:
    enum class Format : std::uint8_t { one_byte, four_bytes, two_floats };

    /// Filtered linearly, and clamped at the edges. `texels` may be null.
    void upload(GridSize size, Format format, const void* texels) const;
    /// Uploads `image` with its top row first. Its pixels stay sharp when it is enlarged.
    void upload(const Image& image) const;
    /// Replaces part of a `four_bytes` texture.
    void update(const CellRect& part, const void* texels) const;
    void bind(int unit) const;
    unsigned name() const { return name_.get(); }

private:
    Name name_{Kind::texture};
};

class Program {
public:
    /// Throws `std::runtime_error` if the driver rejects our own shaders.
    Program(const std::string& vertex_source, const std::string& fragment_source);

    void use() const;
    /// The program must be in use.
    void set(const char* uniform, int value) const;
    void set(const char* uniform, bool value) const { set(uniform, value ? 1 : 0); }
    void set(const char* uniform, double value) const;
    void set(const char* uniform, double x, double y) const;
    void set(const char* uniform, Spot spot) const;
    void set(const char* uniform, Colour colour) const;
    void set(const char* uniform, const std::array<float, 16>& matrix) const;

private:
    Name name_{Kind::program};
};

/// An off-screen framebuffer whose result is a texture.
class Target {
public:
    /// Makes this the current target. With `samples` above 0, drawing is multisampled until `finish`.
    void begin(ScreenSize size, int samples);
    void finish() const;

    unsigned texture() const { return colour_.name(); }
    Image read() const;

private:
    ScreenSize size_{0, 0};
    int samples_ = 0;
    Texture colour_;
    Name depth_{Kind::renderbuffer};
    Name frame_{Kind::framebuffer};
    Name sampled_colour_{Kind::renderbuffer};
    Name sampled_frame_{Kind::framebuffer};
};

/// Whether the current context renders in software, where multisampling is slow.
bool is_software();

} // namespace fairway::render::gl

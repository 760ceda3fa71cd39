#include "preview/text.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <memory>

#include "preview/canvas.hpp"

namespace auteur {
namespace {

constexpr const char* font_families = "DejaVu Sans,sans-serif";  // Pango takes any letter they lack from another font.
constexpr int font_size = 10, baseline = 9;                      // Pixels at scale 1.

template <class Object>
using GlibObject = std::unique_ptr<Object, decltype(&g_object_unref)>;

GlibObject<PangoLayout> lay_out_line(std::string_view text, int scale) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
  const std::unique_ptr<char, decltype(&g_free)> valid(g_utf8_make_valid(line.c_str(), -1), g_free);
  const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> font(pango_font_description_new(),
                                                                                           pango_font_description_free);
  pango_font_description_set_family_static(font.get(), font_families);
  pango_font_description_set_absolute_size(font.get(), font_size * scale * PANGO_SCALE);

  // A desktop's own setting might smooth the letters for one screen's stripes, with coloured fringes.
  const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
      cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  const GlibObject<PangoContext> context(pango_font_map_create_context(pango_cairo_font_map_get_default()),
                                         g_object_unref);
  pango_cairo_context_set_font_options(context.get(), options.get());

  GlibObject<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  pango_layout_set_text(layout.get(), valid.get(), -1);
  return layout;
}

int width_of(PangoLayout* layout) {
  int width = 0;
  pango_layout_get_pixel_size(layout, &width, nullptr);
  return width;
}

}  // namespace

int text_width(std::string_view text, int scale) { return width_of(lay_out_line(text, scale).get()); }

std::string shortened(std::string_view text, int scale, int width) {
  const auto layout = lay_out_line(text, scale);
  if (width_of(layout.get()) <= width) return std::string(text);
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_CHAR);
  pango_layout_set_width(layout.get(), std::max(width - text_width("...", scale), 0) * PANGO_SCALE);
  const auto kept = static_cast<std::size_t>(pango_layout_get_line_readonly(layout.get(), 0)->length);
  return std::string(pango_layout_get_text(layout.get()), kept) + "...";
}

std::vector<std::string> wrapped(std::string_view text, int scale, int width) {
  std::vector<std::string> rows;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const auto layout = lay_out_line(line, scale);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout.get(), std::max(width, 0) * PANGO_SCALE);
    for (int index = 0; index < pango_layout_get_line_count(layout.get()); ++index) {
      const PangoLayoutLine* row = pango_layout_get_line_readonly(layout.get(), index);
      rows.emplace_back(pango_layout_get_text(layout.get()) + row->start_index, row->length);
      if (rows.back().ends_with(' ')) rows.back().pop_back();
    }
  }
  return rows;
}

void draw_text(Image& image, std::string_view text, int x, int y, int scale, Pixel colour) {
  const auto layout = lay_out_line(text, scale);
  PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
  PangoRectangle ink;
  pango_layout_line_get_pixel_extents(line, &ink, nullptr);
  const int foot = y + baseline * scale;
  paint_on(image, {x + ink.x - 1, foot + ink.y - 1, ink.width + 2, ink.height + 2}, colour, 1, [&](cairo_t* cairo) {
    cairo_move_to(cairo, x, foot);
    pango_cairo_show_layout_line(cairo, line);
  });
}

void draw_label(Image& image, std::string_view text, int x, int y, int scale) {
  constexpr Pixel plate{20, 22, 28};
  constexpr float plate_opacity = 0.75F;
  const int margin = 4 * scale;
  fill(image, {x, y, text_width(text, scale) + 2 * margin - scale, (line_height + 2) * scale}, plate, plate_opacity);
  draw_text(image, text, x + margin, y + scale, scale, {255, 255, 255});
}

}  // namespace auteur

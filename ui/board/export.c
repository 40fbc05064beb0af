/* Diagrams as files. */
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "board/painter.h"
#include "document/disk.h"

typedef enum { FORMAT_PNG, FORMAT_SVG, FORMAT_PDF, FORMAT_UNKNOWN } Format;

static const double WIDTH = 1400;           /* in pixels, and in the units that are painted in */
static const double POINTS_PER_UNIT = 0.32; /* about 16 cm on paper */

static Format format_of(const char *path)
{
    static const char *const extensions[] = {".png", ".svg", ".pdf"};
    g_autofree char *lower = g_ascii_strdown(path, -1);
    Format format = FORMAT_PNG;
    while (format < FORMAT_UNKNOWN && !g_str_has_suffix(lower, extensions[format]))
        format++;
    return format;
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t render(const QyPosition *position, const QyLook *look, Format format,
                             GByteArray *bytes)
{
    const double height = ceil(WIDTH / qy_board_aspect(position));
    const double scale = format == FORMAT_PNG ? 1 : POINTS_PER_UNIT;
    cairo_surface_t *surface = NULL;
    if (format == FORMAT_PNG)
        surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)WIDTH, (int)height);
    else if (format == FORMAT_SVG)
        surface =
            cairo_svg_surface_create_for_stream(collect, bytes, WIDTH * scale, height * scale);
    else
        surface =
            cairo_pdf_surface_create_for_stream(collect, bytes, WIDTH * scale, height * scale);

    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    qy_paint_position(cr, position, look, WIDTH, height);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status == CAIRO_STATUS_SUCCESS && format == FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

bool qy_export_diagram(const QyPosition *position, const QyLook *look, const char *path,
                       GError **error)
{
    const Format format = format_of(path);
    if (format == FORMAT_UNKNOWN) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("A diagram’s name must end in .png, .svg or .pdf"));
        return false;
    }
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    const cairo_status_t status = render(position, look, format, bytes);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
        return false;
    }
    g_autoptr(GBytes) contents = g_bytes_new_static(bytes->data, bytes->len);
    return qy_file_replace(path, contents, error);
}

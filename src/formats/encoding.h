/* Telling encodings apart, and converting from and to them. */
#ifndef QIYUAN_FORMATS_ENCODING_H
#define QIYUAN_FORMATS_ENCODING_H

#include "formats/codec.h"

/* How many bytes at the start are ASCII and not zero. */
size_t qy_ascii_length(const char *data, size_t size);

QyEncoding qy_encoding_of_text(const char *data, size_t size);

/* For the text inside a binary file, which is GBK unless there is good evidence that it is not. */
QyEncoding qy_encoding_of_fields(const char *data, size_t size);

/* Valid UTF-8 with LF line ends, up to the first zero character. Free it. */
char *qy_decode_field(const void *data, size_t size, QyEncoding encoding);

/* Turns the collection's data into such text. False, with the listing's error set, on failure. */
bool qy_decode_listing(QyListing *listing);

/* GB18030 with CR LF line ends, as the Windows programs expect. Free it. */
char *qy_encode_field(const char *text);

#endif

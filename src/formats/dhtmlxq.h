/* What the DhtmlXQ reader and writer agree on. */
#ifndef QIYUAN_FORMATS_DHTMLXQ_H
#define QIYUAN_FORMATS_DHTMLXQ_H

/* The tag that a field is kept as: its own name if it is unknown, NULL if it is not kept. */
const char *qy_dhtmlxq_tag_of(const char *field);

/* The field that a tag is written as. */
const char *qy_dhtmlxq_field_of(const char *tag);

#endif

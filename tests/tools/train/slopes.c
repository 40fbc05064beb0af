#include "slopes.h"

#include <math.h>

#include "support/support.h"

int check_slopes(const Model *model, uint32_t sample, const float *gradient, SlopeBounds bounds)
{
    int moving = 0;
    for (size_t w = 0; w < model->weight_count; w += bounds.stride) {
        const float kept = model->weights[w], step = 0.01F;
        model->weights[w] = kept + step;
        const double above = model->measure(model->weights, model->samples, &sample, 1, 0, NULL);
        model->weights[w] = kept - step;
        const double below = model->measure(model->weights, model->samples, &sample, 1, 0, NULL);
        model->weights[w] = kept;
        const double slope = (above - below) / (2 * step);
        if (fabs(slope - gradient[w]) > bounds.absolute + bounds.relative * fabs(slope))
            ck_abort_msg("weight %d: slope %g, gradient %g", (int)w, slope, gradient[w]);
        moving += fabs(slope) > bounds.moving;
    }
    return moving;
}

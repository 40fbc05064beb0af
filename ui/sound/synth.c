#include "synth.h"

#include <math.h>
#include <stdint.h>

enum { MAX_MODES = 6, MAX_STRIKES = 5 };

/* One resonance of a struck body. */
typedef struct {
    double ratio; /* to the strike's pitch */
    double gain;
    double decay; /* seconds to fall to 1/e */
} Mode;

typedef struct {
    Mode modes[MAX_MODES];
    double attack;        /* seconds; a soft mallet takes longer */
    double contact_gain;  /* of the burst of noise as the surfaces meet */
    double contact_decay; /* seconds */
    double brightness;    /* of that noise, from 0 to 1 */
} Body;

typedef struct {
    const Body *body;
    double start; /* seconds */
    double pitch; /* hertz */
    double gain;
} Strike;

typedef struct {
    double seconds;
    double peak; /* of full scale, leaving room for music */
    Strike strikes[MAX_STRIKES];
} Recipe;

/* A boxwood disc on a hollow board: the board's low knock under the disc's uneven overtones. */
static const Body wood = {{{0.29, 0.55, 0.028},
                           {0.58, 0.45, 0.020},
                           {1, 1, 0.016},
                           {1.63, 0.65, 0.011},
                           {2.71, 0.4, 0.007},
                           {4.13, 0.2, 0.004}},
                          0.0004,
                          1.6,
                          0.0035,
                          0.35};

/* Slate on a thick block: a hard, short click over a faint thud. */
static const Body slate = {{{0.13, 0.4, 0.022},
                            {0.37, 0.45, 0.014},
                            {1, 1, 0.009},
                            {1.47, 0.7, 0.006},
                            {2.19, 0.45, 0.004},
                            {3.05, 0.2, 0.002}},
                           0.0002,
                           1.3,
                           0.0018,
                           0.7};

/* A tuned wooden bar, as on a marimba. */
static const Body bar = {
    {{1, 1, 0.2}, {2, 0.1, 0.12}, {3.98, 0.22, 0.05}, {9.9, 0.04, 0.012}}, 0.002, 0.25, 0.003, 0.2};

/* A small chime; its two lowest modes lie close together and beat. */
static const Body chime = {
    {{1, 1, 0.16}, {1.006, 0.5, 0.18}, {2.76, 0.25, 0.07}, {5.4, 0.07, 0.03}}, 0.002, 0, 1, 0};

/* The tunes keep to the pentatonic scale. */
#define G4 392.00
#define A4 440.00
#define C5 523.25
#define D5 587.33
#define E5 659.26
#define G5 783.99
#define A5 880.00
#define C6 1046.50
#define D6 1174.66

static const Recipe recipes[QY_SOUND_COUNT] = {
    [QY_SOUND_PICK] = {0.08, 0.12, {{&wood, 0, 1250, 1}}},
    [QY_SOUND_MOVE] = {0.2, 0.5, {{&wood, 0, 720, 1}, {&wood, 0.021, 790, 0.14}}},
    [QY_SOUND_STONE] = {0.16, 0.48, {{&slate, 0, 2150, 1}, {&slate, 0.016, 2350, 0.16}}},
    [QY_SOUND_CAPTURE] =
        {0.3, 0.62, {{&wood, 0, 1320, 0.75}, {&wood, 0.062, 610, 1}, {&wood, 0.09, 680, 0.2}}},
    [QY_SOUND_CHECK] = {0.9,
                        0.55,
                        {{&wood, 0, 680, 1}, {&chime, 0.06, A5, 0.4}, {&chime, 0.17, D6, 0.45}}},
    [QY_SOUND_REFUSED] = {0.35, 0.25, {{&wood, 0, 300, 1}, {&wood, 0.1, 260, 0.8}}},
    [QY_SOUND_START] = {1, 0.3, {{&bar, 0, G4, 0.8}, {&bar, 0.13, D5, 1}}},
    [QY_SOUND_WIN] = {1.6,
                      0.42,
                      {{&bar, 0.12, C5, 0.7},
                       {&bar, 0.23, E5, 0.7},
                       {&bar, 0.34, G5, 0.8},
                       {&bar, 0.45, A5, 0.8},
                       {&bar, 0.62, C6, 1}}},
    [QY_SOUND_LOSS] = {1.5,
                       0.3,
                       {{&bar, 0.12, E5, 1}, {&bar, 0.32, C5, 0.9}, {&bar, 0.56, A4, 0.9}}},
    [QY_SOUND_DRAW] = {1.3,
                       0.3,
                       {{&bar, 0.12, D5, 1}, {&bar, 0.36, D5, 0.7}, {&bar, 0.36, G4, 0.7}}},
    [QY_SOUND_NOTICE] = {0.8, 0.24, {{&chime, 0, G5, 0.8}, {&chime, 0.09, C6, 1}}},
    [QY_SOUND_TICK] = {0.06, 0.2, {{&slate, 0, 1500, 1}}},
};

static void add_strike(double *samples, size_t count, const Strike *strike, GRand *noise)
{
    const Body *body = strike->body;
    size_t first = (size_t)(strike->start * QY_SAMPLE_RATE);
    double contact = 0;
    for (size_t i = first; i < count; i++) {
        double time = (double)(i - first) / QY_SAMPLE_RATE;
        contact += body->brightness * (g_rand_double_range(noise, -1, 1) - contact);
        double value = contact * body->contact_gain * exp(-time / body->contact_decay);
        for (const Mode *mode = body->modes; mode < body->modes + MAX_MODES && mode->gain > 0;
             mode++)
            value += mode->gain * exp(-time / mode->decay) *
                     sin(2 * G_PI * strike->pitch * mode->ratio * time);
        samples[i] += strike->gain * value * MIN(1, time / body->attack);
    }
}

GBytes *qy_synthesise(QySound sound)
{
    const Recipe *recipe = &recipes[sound];
    size_t count = (size_t)(recipe->seconds * QY_SAMPLE_RATE);
    g_autofree double *samples = g_new0(double, count);
    g_autoptr(GRand) noise = g_rand_new_with_seed(sound);
    for (int i = 0; i < MAX_STRIKES && recipe->strikes[i].body; i++)
        add_strike(samples, count, &recipe->strikes[i], noise);

    double peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = MAX(peak, fabs(samples[i]));

    int16_t *frames = g_new(int16_t, count * QY_SAMPLE_CHANNELS);
    for (size_t i = 0; i < count; i++) {
        /* The last fifth fades out, so that the end does not click. */
        double fade = MIN(1, 5 * (double)(count - 1 - i) / (double)count);
        int16_t value = (int16_t)lrint(samples[i] / peak * recipe->peak * fade * INT16_MAX);
        for (size_t channel = 0; channel < QY_SAMPLE_CHANNELS; channel++)
            frames[i * QY_SAMPLE_CHANNELS + channel] = value;
    }
    return g_bytes_new_take(frames, count * QY_SAMPLE_CHANNELS * sizeof *frames);
}

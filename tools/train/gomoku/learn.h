/* The gomoku network in floating point: one example's loss and its gradient. */
#ifndef QIYUAN_LEARN_GOMOKU_LEARN_H
#define QIYUAN_LEARN_GOMOKU_LEARN_H

#include "gomoku/network.h"

enum { ROW_WIDTH = CHANNELS + LINKS }; /* a pattern's links are learnt at the end of its row */

typedef struct {
    float weights[FIRST_INPUTS][LAYER_WIDTH]; /* by input */
    float biases[LAYER_WIDTH];
} FloatLayer;

/* All of a role's weights but its lines. */
typedef struct {
    float biases[CHANNELS];
    FloatLayer first, second, policy[2], link_policy;
    float output[LAYER_WIDTH];
    float nearness[2][NEAR_SPAN * NEAR_SPAN]; /* entry 0 stands for too far, and stays 0 */
    float output_bias;
    float padding[7];
} FloatHead;

typedef struct {
    float lines[LINE_CODES][ROW_WIDTH];
    FloatHead head;
} FloatRole;

typedef struct {
    uint16_t codes[DIRECTIONS]; /* as if the mover were Black */
    uint16_t cell;
    uint8_t nearness[2];
} ExamplePoint;

/* The moves come first among the points, and the best one first among them. */
typedef struct {
    float chance; /* the mover's */
    float policy_weight;
    uint16_t point_count, move_count;
    uint8_t roles[2]; /* the mover's and the opponent's */
    ExamplePoint points[];
} Example;

typedef struct {
    double value, policy;
} Losses;

/* How much the policy loss counts beside the value loss. */
extern const float POLICY_SHARE;

/* Adds to the losses, and to the gradient unless that is NULL. */
void learn_example(const FloatRole *roles, const Example *example, FloatRole *gradient,
                   Losses *losses);

#endif

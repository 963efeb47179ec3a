package io.shobu.record.ssgf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.rules.Game;

/**
 * What any format holds.
 *
 * @param details SSGF's descriptive fields, such as the players and the result
 */
public record Document(Game game, ObjectNode details) {}

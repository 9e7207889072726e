import type { OutboxRefusal } from '@oscurilandia/client';
import { MAX_NAME_LENGTH, MAX_SEATS } from '@oscurilandia/core/room';
import type { Dismissal, HttpRefusal } from '@oscurilandia/protocol';
import { translated } from '../language/language.ts';

type Code = HttpRefusal['error'] | Dismissal | OutboxRefusal;

const t = translated<Record<Code, string>>({
  en: {
    'bad-name': `A name needs 1 to ${MAX_NAME_LENGTH} characters that can be seen.`,
    'room-full': `This room is full: it seats ${MAX_SEATS}.`,
    'room-locked': 'The host has locked this room.',
    'room-not-found': 'There is no room with that code. It may be mistyped, or the room may have expired.',
    removed: 'The host removed you from this room. They can let you back in.',
    left: 'You have left the room.',
    'not-yet': 'Not yet! Wait for the start.',
    'not-your-turn': 'It is not your turn.',
    'round-over': 'Too late: the round is over.',
    'stale-deal': 'Too late: that was for the last board.',
    'bad-command': 'That move is not possible.',
    'bad-options': 'Those settings are not possible.',
    'unknown-game': 'This server does not have that game.',
    'unknown-player': 'That player is no longer here.',
    'not-host': 'Only the host can do that.',
    'not-seated': 'You are watching. Take a seat to play.',
    'not-playing': 'You are sitting this match out.',
    'not-enough-players': 'This game needs more players. Invite a friend or add a bot.',
    'match-running': 'That has to wait until the match is over.',
    'no-match': 'No match is being played.',
    'archive-full': 'This room has played all the matches it can keep. Create a new one.',
    paused: 'The host has paused the match.',
    'rate-limited': 'Too fast! Wait a moment.',
    unavailable: 'The server is not answering. Try again in a moment.',
    'internal-error': 'Something went wrong on the server. Nothing was changed.',
    'bad-handshake': 'That link is not valid.',
    'too-many-spectators': 'This room has all the spectators it can hold.',
    'too-many-tabs': 'You have this room open in too many tabs. Close one.',
    'newer-format': 'This room was saved by a newer version of the game.',
    'bad-request': 'The server did not accept that request.',
    'not-found': 'The room no longer keeps that.',
    'server-full': 'This server has no space for more rooms.',
    expired: 'Not sent: you are offline.',
    unanswered: 'The connection dropped. If that arrived, it counts once.',
    'too-large': 'That is too long to send.',
  },
  es: {
    'bad-name': `Un nombre necesita de 1 a ${MAX_NAME_LENGTH} caracteres visibles.`,
    'room-full': `Esta sala está llena: caben ${MAX_SEATS}.`,
    'room-locked': 'El anfitrión cerró esta sala.',
    'room-not-found': 'No hay ninguna sala con ese código. Puede estar mal escrito, o la sala puede haber caducado.',
    removed: 'El anfitrión te sacó de esta sala. Puede dejarte volver.',
    left: 'Saliste de la sala.',
    'not-yet': '¡Todavía no! Espera la señal.',
    'not-your-turn': 'No es tu turno.',
    'round-over': 'Muy tarde: la ronda terminó.',
    'stale-deal': 'Muy tarde: eso era para el tablero anterior.',
    'bad-command': 'Esa jugada no es posible.',
    'bad-options': 'Esos ajustes no son posibles.',
    'unknown-game': 'Este servidor no tiene ese juego.',
    'unknown-player': 'Esa persona ya no está.',
    'not-host': 'Solo el anfitrión puede hacer eso.',
    'not-seated': 'Estás mirando. Toma un puesto para jugar.',
    'not-playing': 'No juegas en esta partida.',
    'not-enough-players': 'Faltan jugadores. Invita a alguien o añade un bot.',
    'match-running': 'Eso debe esperar a que termine la partida.',
    'no-match': 'No hay ninguna partida en juego.',
    'archive-full': 'Esta sala ya jugó todas las partidas que puede guardar. Crea una nueva.',
    paused: 'El anfitrión pausó la partida.',
    'rate-limited': '¡Muy rápido! Espera un momento.',
    unavailable: 'El servidor no responde. Prueba de nuevo en un momento.',
    'internal-error': 'Algo falló en el servidor. No se cambió nada.',
    'bad-handshake': 'Ese enlace no es válido.',
    'too-many-spectators': 'En esta sala no cabe más público.',
    'too-many-tabs': 'Tienes esta sala abierta en demasiadas pestañas. Cierra una.',
    'newer-format': 'Esta sala se guardó con una versión más nueva del juego.',
    'bad-request': 'El servidor no aceptó esa solicitud.',
    'not-found': 'La sala ya no guarda eso.',
    'server-full': 'Este servidor no tiene espacio para más salas.',
    expired: 'No se envió: no tienes conexión.',
    unanswered: 'Se cortó la conexión. Si llegó, cuenta una sola vez.',
    'too-large': 'Es demasiado largo para enviarlo.',
  },
});

/** The refusals that are not one game's own. */
export function wordRefusal(code: string): string {
  const words: Partial<Record<string, string>> = t();
  return words[code] ?? t()['bad-command'];
}

import app from './app.json';
import board from './board.json';
import cards from './cards.json';
import coach from './coach.json';
import data from './data.json';
import editor from './editor.json';
import game from './game.json';
import home from './home.json';
import library from './library.json';
import memory from './memory.json';
import online from './online.json';
import opponents from './opponents.json';
import play from './play.json';
import practice from './practice.json';
import progress from './progress.json';
import puzzles from './puzzles.json';
import refusalsApp from './refusals-app.json';
import refusalsRooms from './refusals-rooms.json';
import refusalsRules from './refusals-rules.json';
import review from './review.json';
import rules from './rules.json';
import settings from './settings.json';
import site from './site.json';

export default {
  ...app,
  ...board,
  ...cards,
  ...coach,
  ...data,
  ...editor,
  ...game,
  ...home,
  ...library,
  ...memory,
  ...online,
  ...opponents,
  ...play,
  ...practice,
  ...progress,
  ...puzzles,
  ...refusalsApp,
  ...refusalsRooms,
  ...refusalsRules,
  ...review,
  ...rules,
  ...settings,
  ...site,
};

package ttt.server;

import ttt.server.http.Site;
import ttt.server.rooms.ClubCache;

/** What the routes and the rooms of a running server share. */
public record ServerContext(Services services, ClubCache club, Site site, Limits limits) {}

package clew.web.redis;

import clew.run.Busy;
import clew.run.store.CannotKeep;
import org.jspecify.annotations.Nullable;
import org.springframework.session.MapSession;
import org.springframework.session.Session;
import org.springframework.session.SessionRepository;

/** A session is safe to lose, so a request goes on without its own when Redis is down or full. */
record OptionalSessions(SessionRepository<Session> redis, Breaker breaker) implements SessionRepository<Session> {
    @Override
    public Session createSession() {
        return redis.createSession();
    }

    @Override
    public @Nullable Session findById(String id) {
        try {
            return breaker.call(() -> redis.findById(id));
        } catch (Busy | CannotKeep down) {
            // A blank one with the same id leaves the user's cookie as it is, for when Redis is back.
            return new MapSession(id);
        } catch (IllegalStateException expiredWhileSaved) {
            return null;
        }
    }

    @Override
    public void save(Session session) {
        if (!(session instanceof MapSession)) {
            attempt(() -> redis.save(session));
        }
    }

    @Override
    public void deleteById(String id) {
        attempt(() -> redis.deleteById(id));
    }

    private void attempt(Runnable command) {
        try {
            breaker.call(() -> {
                command.run();
                return true;
            });
        } catch (Busy | CannotKeep | IllegalStateException lost) {
            // The breaker has logged why, or the session expired since it was read.
        }
    }
}

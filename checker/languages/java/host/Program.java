package blockstep_host;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The solution's classes, loaded afresh, so that its static fields start again. */
final class Program extends ClassLoader {
    private final Map<String, byte[]> classes;

    @SuppressWarnings("unchecked")
    Program(String file) throws IOException, ClassNotFoundException {
        super(Program.class.getClassLoader());
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(file))) {
            classes = (Map<String, byte[]>) in.readObject();
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null)
            throw new ClassNotFoundException(name);
        Guard.inspect(bytes);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /**
     * The methods named solution that take these arguments: those of a class Solution, if it has
     * one.
     */
    List<Method> solutions(List<?> arguments) throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        for (String name : classes.keySet()) {
            for (Method method : loadClass(name).getDeclaredMethods()) {
                boolean isCallable =
                    !Modifier.isAbstract(method.getModifiers()) && !method.isSynthetic();
                if (method.getName().equals("solution") && isCallable
                    && fit(arguments, method) != null)
                    found.add(method);
            }
        }
        List<Method> named =
            found.stream().filter(Program::isInSolution).collect(Collectors.toList());
        return named.isEmpty() ? found : named;
    }

    private static boolean isInSolution(Method method) {
        return method.getDeclaringClass().getSimpleName().equals("Solution");
    }

    /**
     * What to call the method on, which is null for a static one. Its class is initialised either
     * way.
     */
    Object receiverOf(Method method) throws ReflectiveOperationException {
        Class<?> type = Class.forName(method.getDeclaringClass().getName(), true, this);
        method.setAccessible(true);
        return Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(outer)) : constructor.newInstance();
    }

    /** The arguments as the method's parameter types, or null if they do not fit. */
    static Object[] fit(List<?> arguments, Method method) {
        Class<?>[] types = method.getParameterTypes();
        if (types.length != arguments.size())
            return null;
        Object[] fitted = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            fitted[index] = fit(arguments.get(index), types[index]);
            if (fitted[index] == null)
                return null;
        }
        return fitted;
    }

    private static Object fit(Object value, Class<?> type) {
        if (!(value instanceof List))
            return type.isInstance(value) || type == int.class && value instanceof Integer ? value
                                                                                           : null;
        if (!type.isArray())
            return null;
        List<?> items = (List<?>) value;
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            Object item = fit(items.get(index), type.getComponentType());
            if (item == null)
                return null;
            Array.set(array, index, item);
        }
        return array;
    }
}
